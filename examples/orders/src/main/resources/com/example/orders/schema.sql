CREATE TABLE IF NOT EXISTS orders (id bigserial PRIMARY KEY, product text NOT NULL);

CREATE TABLE IF NOT EXISTS sold_out (product) AS VALUES ('kettle');

CREATE TABLE IF NOT EXISTS web_order (
  id      bigserial PRIMARY KEY,
  status  text NOT NULL DEFAULT 'NONE',
  product text NOT NULL
);

CREATE INDEX IF NOT EXISTS web_order_waiting ON web_order (status, id);

-- The first start finds some orders waiting, one of them for the product that is sold out.
INSERT INTO web_order (product)
SELECT unnest(ARRAY['cups', 'kettle', 'saucers', 'tray']) WHERE NOT EXISTS (SELECT FROM web_order);
