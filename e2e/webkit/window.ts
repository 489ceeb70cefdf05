import { Builder, By, until, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onTestFinished } from 'vitest';

const PATIENCE_MS = 30_000;

/** One person's WebKit. Playwright can drive only its own patched build, so this goes through WebDriver. */
export class WebKitWindow {
  private constructor(readonly driver: WebDriver) {}

  static async open(url: string) {
    const port = await findFreePort();
    const service = new DriverService('WebKitWebDriver', { port, args: [`--port=${port}`], loopback: true });
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    onTestFinished(() => driver.quit().finally(() => service.kill()));
    await driver.get(url);
    return new WebKitWindow(driver);
  }

  find(css: string) {
    return this.driver.wait(until.elementLocated(By.css(css)), PATIENCE_MS, css);
  }

  /** Presses the button or link whose text starts so, once it can be pressed. */
  async press(text: string) {
    const path = `//*[self::button or self::a][starts-with(normalize-space(), '${text}')][not(@disabled)]`;
    const isPressed = () =>
      this.driver
        .findElement(By.xpath(path))
        .click()
        .then(
          () => true,
          () => false,
        );
    await this.driver.wait(isPressed, PATIENCE_MS, text);
  }

  async pressCell(row: number, col: number) {
    await (await this.find(`[role=gridcell][data-row="${row}"][data-col="${col}"]`)).click();
  }

  type(...keys: string[]) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  texts(css: string): Promise<string[]> {
    return this.driver.executeScript(
      'return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent.trim())',
      css,
    );
  }

  /** Waits for a round's board, and for its countdown to end. */
  async playing(css: string) {
    await this.find(css);
    await this.driver.wait(async () => (await this.texts('[data-countdown]')).length === 0, PATIENCE_MS);
  }
}
