//! Risky buttons show their odds, and a fatal one is marked. The figures themselves are tested beside the rules.

use crate::kit::{Party, telegram::Message};

fn labels(prompt: &Message) -> Vec<&str> {
    prompt.buttons().map(|button| button.label.as_str()).collect()
}

#[tokio::test]
async fn the_odds_of_an_order_are_this_characters_own() {
    let party = Party::begun(1, 2).await;
    let [soldier, civilian] = party.seats();
    party.gathering.close_step().await;
    soldier.decide(&soldier.prompt(), &["Профессиональный солдат!"]).await;
    party.gathering.skip_until("· Приказ ·").await;
    // At health 6 no wound kills, so these are the faces of «Наповал» alone.
    assert!(soldier.prompt().text.contains("Здоровье 6") && civilian.prompt().text.contains("Здоровье 6"));
    assert_eq!(labels(&soldier.prompt())[..2], ["Осторожно · +1д10 · гибель 10%", "Героически · +2д10 · гибель 20%"]);
    assert_eq!(labels(&civilian.prompt())[..2], ["Осторожно · +1д10 · гибель 20%", "Героически · +2д10 · гибель 30%"]);
}

#[tokio::test]
async fn a_fatal_choice_is_marked_and_confirmed_and_its_death_stalls_nothing() {
    for rig in 1..20 {
        let party = Party::begun(rig, 4).await;
        party.gathering.skip_until("Ты командуешь").await;
        while party.asked("#война · Посты").is_none() {
            if let Some((prisoner, offer)) = party.asked("Тебе предлагают сотрудничать") {
                assert_eq!(labels(&offer)[..2], ["Сотрудничать", "☠ Отказаться · казнь"]);
                prisoner.tap_on(&offer, "☠").await;
                assert!(party.reread(&offer).text.contains("☠ Твой персонаж этого не вынесет"));
                prisoner.tap("Подтверждаю").await;
                party.gathering.skip_until("#война · Посты").await;
                prisoner.sees("выходит из игры").await;
                assert!(prisoner.prompt().text.contains("#война · Посты"));
                return;
            }
            let (player, prompt) = party.asked("#").unwrap();
            player.decide(&prompt, &["Всех в бой", "Перейти к врагу", "Сотрудничество или казнь"]).await;
        }
    }
    panic!("nobody was ever taken prisoner");
}
