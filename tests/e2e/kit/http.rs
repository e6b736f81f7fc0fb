//! An HTTP client for this machine only, whatever proxy the environment names.

use super::wait::PATIENCE;

pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap()
}
