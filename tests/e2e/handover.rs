//! What a seat's next holder gets, and what stays with the last one.

use crate::kit::{Party, Player, assert_clean, assert_says};

async fn heir(party: &Party) -> (Player, String) {
    party.panel(&["Места", "Борис", "Новичку по ссылке"]).await;
    (party.player("Вера"), party.host().link_in(party.host().id, "?start=s").await)
}

#[tokio::test]
async fn a_draft_is_its_authors() {
    for leaves in [true, false] {
        let party = Party::lobby(1, 2).await;
        party.gathering.introduce().await;
        party.gathering.skip_until("Прочтут все").await;
        let ([anna, boris], (vera, link)) = (party.seats(), heir(&party).await);
        boris.say("Не для чужих глаз.").await;
        if leaves {
            boris.menu("/leave", &["Подтверждаю"]).await;
        }
        vera.follow(&link).await;
        if leaves {
            vera.say("/post").await;
        }
        vera.say("Своё.").await;
        assert_says(&vera.last().text, "Записано знаков: 5 ");
        vera.tap("Опубликовать").await;
        assert!(anna.has_read("Своё.") && !anna.has_read("чужих глаз"));
    }
}

#[tokio::test]
async fn a_newcomer_gets_the_premise_the_sheet_and_what_has_happened() {
    let party = Party::lobby(1, 2).await;
    party.panel(&["Настройки", "Завязка", "Завязка войны"]).await;
    party.host().say("Всё началось из-за соли.").await;
    party.gathering.introduce().await;
    party.gathering.skip_until("выбирает командира").await;
    let (vera, link) = heir(&party).await;
    vera.follow(&link).await;
    for words in ["из-за соли", "До войны\n", "Личное дело"] {
        assert_says(&vera.transcript(), words);
    }
    assert!(vera.faces("выбирает командира"));
}

#[tokio::test]
async fn a_newcomer_names_the_character_while_creation_is_open() {
    let party = Party::begun(1, 2).await;
    let ([anna, boris], (vera, link)) = (party.seats(), heir(&party).await);
    boris.menu("/leave", &["Подтверждаю"]).await;
    vera.follow(&link).await;
    vera.tap("За женщину").await;
    vera.say("Вера Холод").await;
    vera.decide(&vera.prompt(), &[]).await;
    assert!(vera.prompts().is_empty());
    anna.decide(&anna.prompt(), &[]).await;
    assert!(anna.has_read("Вера Холод") && vera.faces("Чем ты живёшь"));
    assert_clean(&party.telegram).await;
}
