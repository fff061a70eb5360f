"""Headless Chromium, for the dashboard's test and its picture."""

from selenium import webdriver


def chromium(program, driver):
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in ("headless", "no-sandbox", "disable-gpu", "disable-dev-shm-usage", "no-proxy-server"):
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")  # it calls nobody
    options.add_argument("--window-size=1360,1100")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))
