//! The book as Chromium shows it.

use super::*;
use crate::kit::Browser;

const NAME: &str = "</title><img src=x onerror=f()>&lt;\"'<b>";
const TEXT: &str =
    "</p></style><script>document.title = 'x'</script>\n<a href=\"/x\">&amp;</a> <!-- { $name } <plaintext>";

async fn opened(archive: &Archive) -> (Browser, tempfile::NamedTempFile) {
    let file = tempfile::Builder::new().suffix(".html").tempfile().unwrap();
    std::fs::write(&file, public(archive)).unwrap();
    let browser = Browser::start().await;
    browser.open(url::Url::from_file_path(&file).unwrap().as_str()).await;
    (browser, file)
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_browser_shows_markup_in_names_and_posts_as_text() {
    let mut archive = written(8, |field| if matches!(field, Field::Name | Field::Title) { NAME } else { TEXT }.into());
    archive.portraits[0] = Some(photo(|x, _| x as u8));
    let (browser, _file) = opened(&archive).await;

    assert_eq!(browser.evaluate("document.title").await, format!("{NAME} — хроника"));
    for (selector, least, text) in [("h1, h4, bdi, h3.side", 50, NAME), (".prose", 46, TEXT)] {
        let texts = browser.texts(selector).await;
        assert!(
            texts.len() >= least && texts.iter().all(|found| found.trim_start_matches("с ") == text),
            "{selector}: {texts:?}"
        );
    }
    assert!(browser.texts(".told").await.iter().any(|told| told.contains(NAME)));
    assert_eq!(browser.texts("script, img, plaintext, [onerror], a:not(nav a)").await, [""; 0]);
    let lost_links = "[...document.querySelectorAll('[href^=\"#\"]')].filter((link) => !document.querySelector(link.getAttribute('href'))).length";
    assert_eq!(browser.evaluate(lost_links).await, 0);
    assert_eq!(browser.evaluate("performance.getEntriesByType('resource').length").await, 0);
    // The policy lets the style through, and a complaint about anything else would be in the console.
    assert_eq!(browser.evaluate("getComputedStyle(document.querySelector('.prose')).whiteSpace").await, "pre-line");
    assert_eq!(browser.close().await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_phone_browser_fits_the_longest_words_and_can_hide_the_rolls() {
    let (browser, _file) = opened(&written(6, |field| "Ш".repeat(field.limit().min(200)))).await;
    browser.resize(320, 640).await;
    assert_eq!(browser.evaluate("innerWidth").await, 320);
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth").await, true);
    let has_rolls = "document.querySelector('.roll').checkVisibility()";
    assert_eq!(browser.evaluate(has_rolls).await, true);
    browser.click("label", "броски").await;
    assert_eq!(browser.evaluate(has_rolls).await, false);
    assert_eq!(browser.close().await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_phone_browser_fits_ten_generations_of_forty_families() {
    let mut specimen = seated(2, 40).descended(12).until(Step::LifeBefore);
    specimen.table()[Seat::first(1).next().unwrap()].name = "Ш".repeat(40);
    let (browser, _file) = opened(&Archive::of(&specimen).with_ancestry()).await;
    browser.resize(320, 640).await;
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth").await, true);
    let cramped = "[...document.querySelectorAll('.lineage .link, .lineage th')].filter((it) => it.scrollWidth > it.clientWidth).length";
    assert_eq!(browser.evaluate(cramped).await, 0);
    assert_eq!(browser.texts(".lineage thead th").await.len(), 10);
    assert_eq!(browser.close().await, [""; 0]);
}
