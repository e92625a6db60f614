package org.signalbox.cli.node;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.postgresql.ds.PGSimpleDataSource;
import org.signalbox.cli.home.Login;

class JdbcUrlTest {
  @Test
  void theDriverGetsOddCharactersThatTheServerNeverSees() {
    String password = " a:b=c&d+e%f ${user.home} \"é'\\";
    String url =
        JdbcUrl.of(new Login("jdbc:postgresql://127.0.0.1/$db?sslmode=require", "a b", password));

    var driver = new PGSimpleDataSource();
    driver.setUrl(url);

    assertThat(url).doesNotContain("$", " ");
    assertThat(driver.getDatabaseName()).isEqualTo("$db");
    assertThat(driver.getSslMode()).isEqualTo("require");
    assertThat(driver.getUser()).isEqualTo("a b");
    assertThat(driver.getPassword()).isEqualTo(password);
  }
}
