//! Changing one's own sheet after Creation, and signing the book.

use crate::{
    kit::{Gathering, Player, Table, assert_clean, assert_omits, assert_says},
    posts::book,
};

async fn introduced() -> (Gathering, Player) {
    let game = Gathering::in_groups(&Table::rigged(1).await, 2).await;
    game.introduce().await;
    let boris = game.players[1].clone();
    (game, boris)
}

async fn revise(player: &Player, page: &str, text: &str) {
    player.menu("/me", &["Править анкету", page]).await;
    player.say(text).await;
}

#[tokio::test]
async fn a_name_changes_a_few_times_until_the_election_and_the_table_is_told() {
    let (game, boris) = introduced().await;
    revise(&boris, "Имя", "Лев <Ларк>").await;
    assert_says(&boris.table.transcript(game.common), "Борис Ким теперь зовётся Лев <Ларк>.");
    for name in ["Ян Ларк", "Глеб Ларк", "Отто Ларк"] {
        revise(&boris, "Имя", name).await;
    }
    assert_says(&boris.transcript(), "не больше 3 раз");
    assert_omits(&boris.table.transcript(game.common), "Отто");
    boris.menu("/me", &["Править анкету"]).await;
    let menu = boris.last();
    game.skip_until("Выборы командира").await;
    let stale = menu.buttons().next().unwrap().data().unwrap();
    assert_says(&boris.press(boris.id, menu.id, stale).await.text, "только до выборов");
    assert_clean(&boris.table.telegram).await;
}

#[tokio::test]
async fn a_new_story_and_a_signature_reach_the_book_and_are_forgotten() {
    let (game, boris) = introduced().await;
    assert_omits(&book(&boris).await, "Играет Борис");
    revise(&boris, "История", "Чинил маяк.").await;
    revise(&boris, "Характер", "Молчалив.").await;
    boris.tap("Подпись в книге").await;
    boris.tap("Подписать: Борис").await;
    let anna = &game.players[0];
    let signed = book(anna).await;
    ["Чинил маяк.", "Молчалив.", "Играет Борис"].iter().for_each(|words| assert_says(&signed, words));
    boris.say("/forget").await;
    boris.tap("Подтверждаю").await;
    let erased = book(anna).await;
    ["Чинил маяк.", "Молчалив.", "Играет Борис"].iter().for_each(|words| assert_omits(&erased, words));
}
