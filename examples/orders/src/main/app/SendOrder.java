import jakarta.jms.JMSContext;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** Another system, which sends an order by plain JMS. Its arguments are PRODUCT [DATA_FOLDER]. */
class SendOrder {
  public static void main(String[] args) throws IOException {
    Logger.getLogger("").setLevel(Level.WARNING);
    Properties node = new Properties();
    Path data = Path.of(args.length > 1 ? args[1] : ".signalbox");
    try (Reader file = Files.newBufferedReader(data.resolve("node.properties"))) {
      node.load(file);
    }
    try (var broker = new ActiveMQConnectionFactory(node.getProperty("broker.url"));
        JMSContext context = broker.createContext("admin", node.getProperty("admin.password"))) {
      context.createProducer().send(context.createQueue("SHOP.ORDERS"), args[0]);
    }
  }
}
