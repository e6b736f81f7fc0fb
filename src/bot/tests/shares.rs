//! Nobody's posts or second thoughts cost the others without bound.

use super::rig::{Rig, buttons};
use crate::{
    campaign::User,
    card::{Button, Card},
    engine::{Content, Effects, Slot, Urgency},
    rules::Command,
    view::tap::{Press, Tap, TextTap},
};

const HOST: User = User(1);

fn cards(effects: &Effects, user: User) -> impl Iterator<Item = (&Card, Option<Slot>)> {
    effects.outgoing.iter().filter(move |it| it.chat == user.chat()).filter_map(|it| match &it.content {
        Content::Send { card, slot } | Content::Edit { card, slot, .. } => Some((card, *slot)),
        Content::Replace { card, slot, .. } | Content::Amend { card, slot, .. } => Some((card, Some(*slot))),
        _ => None,
    })
}

fn button(effects: &Effects, user: User, label: &str) -> Option<String> {
    let keys = cards(effects, user).flat_map(|(card, _)| card.keyboard.iter().flatten());
    keys.filter_map(|key| match key {
        Button::Tap { label: own, data, .. } if own.contains(label) => Some(data.clone()),
        _ => None,
    })
    .last()
}

async fn close_step(rig: &Rig) -> Effects {
    let mut effects = rig.say(HOST, 1, "/host", None).await;
    for label in ["Закрыть шаг", "Подтверждаю"] {
        effects = rig.press(HOST, 1, &button(&effects, HOST, label).unwrap()).await;
    }
    effects
}

/// Closes steps until the host is asked this.
async fn game_at(players: &[User], words: &str) -> (Rig, Effects) {
    let rig = Rig::new(1);
    rig.gather(HOST, players).await;
    let mut effects = rig.say(HOST, 1, "/begin", None).await;
    while !cards(&effects, HOST).any(|(card, _)| card.text.contains(words)) {
        effects = close_step(&rig).await;
    }
    (rig, effects)
}

#[tokio::test]
async fn posts_that_would_hold_a_chat_over_a_minute_go_as_openings_that_lead_to_the_whole() {
    let players: Vec<_> = (1..=24).map(User).collect();
    let (rig, _) = game_at(&players, "Прочтут все").await;
    let (reader, mut posts) = (players[23], Vec::new());
    for &author in &players[..23] {
        let mut draft = Effects::default();
        for (id, word) in [(2, "начало "), (4, "средина "), (6, "конец ")] {
            draft = rig.say(author, id, &word.repeat(450), None).await;
        }
        let published = rig.press(author, 1, &button(&draft, author, "Опубликовать").unwrap()).await;
        let urgency = if posts.is_empty() { Urgency::News } else { Urgency::Post };
        assert!(published.outgoing.iter().filter(|it| it.chat == reader.chat()).all(|it| it.urgency == urgency));
        posts.push(cards(&published, reader).map(|(card, _)| card.clone()).collect::<Vec<_>>());
    }
    let (first, last) = (&posts[0], &posts[22]);
    assert!(first.len() == 3 && first[2].text.contains("конец") && buttons(&first[2]).count() == 1);
    assert!(last.len() == 1 && last[0].text.contains("начало") && !last[0].text.contains("конец"));

    let data = buttons(&last[0]).next().unwrap();
    assert!(matches!(Press::decode(data).unwrap().tap, Tap::Text(TextTap::Read(_))));
    let whole = rig.press(reader, 1, data).await;
    assert_eq!(cards(&whole, reader).map(|(card, _)| card.text.matches("конец").count()).sum::<usize>(), 450);
}

#[tokio::test]
async fn a_bid_can_be_changed_fifty_times_and_then_the_last_one_stands() {
    let (rig, effects) = game_at(&[HOST, User(2), User(3), User(4)], "выбирает командира").await;
    let id = rig.campaigns(HOST).await[0].id;
    let prompt = cards(&effects, HOST).find(|(card, _)| card.text.contains("выбирает командира")).unwrap().0;
    let (before, mut answer) = (rig.tx().log::<Command>(id).await.unwrap().len(), String::new());
    for change in 0..60 {
        let effects = rig.say(HOST, change, &(change % 2).to_string(), Some(prompt)).await;
        answer = cards(&effects, HOST).next().unwrap().0.text.clone();
    }
    assert_eq!(rig.tx().log::<Command>(id).await.unwrap().len() - before, 51);
    assert!(answer.contains("не больше 50 раз"), "{answer}");
}
