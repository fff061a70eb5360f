"""Headless Chromium and Firefox, for the dashboard's tests and its picture. Neither can look up a name."""

from selenium import webdriver


def chromium(program, driver, downloads=None):
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in ("headless", "no-sandbox", "disable-gpu", "disable-dev-shm-usage", "no-proxy-server"):
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.add_argument("--window-size=1360,1100")
    if downloads:
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox(program, driver, downloads=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    for flag in ("--headless", "--width=1360", "--height=1100"):
        options.add_argument(flag)
    preferences = {"network.dns.disabled": True, "network.proxy.type": 0}
    if downloads:
        preferences |= {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    for name, value in preferences.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def photograph(browser, picture, width):
    """The whole page, at a width that may be less than a window's least. Chromium only."""

    def resize(height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    browser.execute_cdp_cmd("Emulation.setScrollbarsHidden", {"hidden": True})
    resize(600)
    resize(browser.execute_script("return document.documentElement.scrollHeight"))
    browser.save_screenshot(picture)
