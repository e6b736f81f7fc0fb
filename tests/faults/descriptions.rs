//! The bot's descriptions, and the operator's.

use serde_json::{Value, json};

use crate::kit::{Launch, Table, http};

/// A stop finishes what the start began.
async fn run_once(table: &Table) {
    let launch = Launch::new(&table.telegram);
    assert!(launch.start().await.terminate().await.success());
}

async fn set(table: &Table, method: &str, parameters: Value) {
    let url = format!("{}/bot{}/{method}", table.telegram.url().trim_end_matches('/'), table.telegram.token());
    http().post(url).json(&parameters).send().await.unwrap().error_for_status().unwrap();
}

/// The long one and the short one.
fn shown(table: &Table, language: &str) -> [String; 2] {
    table.telegram.read(|world| [world.description(language), world.short_description(language)].map(str::to_owned))
}

#[tokio::test]
async fn they_are_set_once_in_both_languages_and_give_way_to_the_operators() {
    let table = Table::empty().await;
    run_once(&table).await;
    let [russian, english] = ["ru", "en"].map(|language| shown(&table, language));
    assert!(russian.iter().all(|text| text.contains("войн")) && english.iter().all(|text| text.contains("war")));
    run_once(&table).await;
    assert_eq!(table.telegram.read(|world| world.count("setMyDescription") + world.count("setMyShortDescription")), 4);

    set(&table, "setMyDescription", json!({ "description": "Бот клуба." })).await;
    set(&table, "setMyShortDescription", json!({ "short_description": "Ours.", "language_code": "en" })).await;
    run_once(&table).await;
    assert_eq!(shown(&table, "ru"), ["Бот клуба.", &russian[1]]);
    assert_eq!(shown(&table, "en"), ["Бот клуба.", "Ours."]);

    // Any text of ours that is not today's for its place stands for an earlier release's.
    set(&table, "setMyDescription", json!({ "description": english[1] })).await;
    run_once(&table).await;
    assert_eq!([&shown(&table, "ru")[0], &shown(&table, "en")[0]], [&russian[0], &english[0]]);
}
