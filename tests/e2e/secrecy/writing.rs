//! What the players of a watched game write, and what the dead do.

use rand::{RngExt, seq::IndexedRandom};

use super::{Front, OUT, Sight, readers::Kind};
use crate::kit::{
    Player, assert_says,
    telegram::{ChatId, Draft, Message},
};

const KIN: &str = "Тот, кто остался";
const SECOND_SEAT: &str = "Играть за другого";

fn offers(message: &Message, label: &str) -> bool {
    message.buttons().any(|button| button.label == label)
}

/// The names in a list of addressees.
fn addressees(menu: &Message) -> Vec<String> {
    menu.buttons().map(|button| button.label.clone()).filter(|label| menu.text.contains(label)).collect()
}

/// The characters who are out, as far as this person can see.
async fn fallen(person: &Player) -> Vec<String> {
    person.say("/sheets").await;
    let roster = person.last();
    let is_out = |name: &String| roster.text.lines().any(|line| line.starts_with(name) && !line.contains(" · "));
    roster.buttons().map(|button| button.label.clone()).filter(is_out).collect()
}

impl Front {
    /// Who reads what is written to this name. None for the computer.
    fn holder(&self, name: &str) -> Option<Player> {
        let original = self.sides.concat().into_iter().find(|player| player.character() == name);
        original.or_else(|| self.aliases.iter().find(|alias| alias.0 == name).map(|alias| alias.1.clone()))
    }

    fn chat_of(&self, name: &str) -> Option<ChatId> {
        self.holder(name).map(|player| player.id)
    }

    /// To this name, or to any. Gives all that the writer is shown once it has gone.
    pub async fn write_letter(&mut self, from: &Player, to: Option<&str>) -> String {
        from.say("/letter").await;
        let any = addressees(&from.last()).choose(&mut self.whims).unwrap().clone();
        let to = to.unwrap_or(&any);
        let ways = [(Kind::Letter, "Отправить"), (Kind::TracelessLetter, "Отправить без следа")];
        let &(kind, way) = ways.choose(&mut self.whims).unwrap();
        from.tap(to).await;
        from.say(self.marker(kind, from, self.chat_of(to)).as_str()).await;
        from.tap_through(&[way]).await
    }

    async fn seal_letter(&mut self, from: &Player, menu: &Message) {
        let people: Vec<String> = addressees(menu).into_iter().filter(|name| self.holder(name).is_some()).collect();
        let to = people.choose(&mut self.whims).unwrap();
        let ways = [(Kind::LastLetter, "Запечатать"), (Kind::TracelessLastLetter, "Запечатать без следа")];
        let &(kind, way) = ways.choose(&mut self.whims).unwrap();
        from.tap_on(menu, to).await;
        from.say(self.marker(kind, from, self.chat_of(to)).as_str()).await;
        assert_says(&from.tap_through(&[way]).await, "Письмо запечатано");
    }

    /// A word each.
    async fn talk(&mut self, speaker: &Player, with: &str) {
        let word = self.marker(Kind::Scene, speaker, self.chat_of(with));
        speaker.say(word.as_str()).await;
        let Some(listener) = self.holder(with) else { return };
        listener.tap_on(&listener.sees(&word).await, "Ответить").await;
        listener.say(self.marker(Kind::Scene, &listener, Some(speaker.id)).as_str()).await;
    }

    /// If a tap on this prompt has opened a place to write, writes there.
    pub async fn fill_in(&mut self, player: &Player, prompt: &Message, mark: u64) {
        let Some(opened) = self.table.changed(mark, player.id).pop() else { return };
        if opened.text.starts_with("Если не вернусь\nКому") {
            self.seal_letter(player, &opened).await;
        } else if let Some((with, _)) = opened.text.split_once(" прочтёт то, что ты напишешь") {
            self.talk(player, with).await;
        }
        let asked = self.table.reread(prompt);
        if asked.revision > mark && asked.text.starts_with("Своими словами") {
            let kind = if asked.text.contains("когда закроется шаг") {
                Kind::WordsToAnOrder
            } else {
                Kind::OwnWords
            };
            let line = self.marker(kind, player, None);
            player.say(Draft { reply_to: Some(asked.id), ..line.as_str().into() }).await;
        }
    }

    async fn name_kin(&mut self, player: &Player) {
        let name = self.marker(Kind::Kin, player, None);
        player.menu("/me", &[KIN]).await;
        player.say(format!("тётка, {name}").as_str()).await;
        player.tap_through(&["Готово"]).await;
        self.aliases.push((name, player.clone()));
    }

    fn has_kin(&self, player: &Player) -> bool {
        self.texts.iter().any(|text| text.kind == Kind::Kin && text.author.id == player.id)
    }

    /// Whoever of this side is newly and secretly out does all that they can, and the enemy writes to them.
    pub async fn mourn(&mut self, side: usize) {
        let (friend, enemy) = (self.sides[side][0].clone(), self.sides[1 - side][0].clone());
        let mut secret = fallen(&friend).await;
        secret.retain(|name| !self.gone.contains(name));
        for name in secret {
            let (mark, holder) = (self.table.mark(), self.holder(&name));
            if let Some(player) = &holder {
                let farewell = player.sees(OUT).await;
                if offers(&farewell, SECOND_SEAT) {
                    assert_says(&player.tap_on(&farewell, SECOND_SEAT).await.text, "как только начнётся бой");
                    self.sights.insert(Sight::SecretSecondSeat);
                }
                self.name_kin(player).await;
            }
            for (_, chat) in self.public.iter().chain(&self.camps[1 - side]) {
                assert_eq!(self.table.since(mark, *chat), "");
            }
            assert!(!fallen(&enemy).await.contains(&name));
            let shown = self.write_letter(&enemy, Some(&name)).await;
            assert_says(&shown, " ушло");
            assert_eq!(shown.contains("Полевая почта ·"), holder.is_none(), "{shown}");
            assert_eq!(self.outside_view().await, self.veiled);
            self.sights.insert(if holder.is_some() { Sight::SecretKin } else { Sight::SecretlyDeadComputer });
            self.gone.push(name);
            self.pry().await;
        }
    }

    /// Those who were out before the war are no secret.
    pub async fn count_the_fallen(&mut self) {
        self.gone = fallen(&self.public[0].0).await;
    }

    /// After the war each who is out moves to another seat, or else has somebody ask.
    pub async fn live_on(&mut self) {
        for player in self.sides.concat().iter().filter(|player| player.has_read(OUT)) {
            let status = player.send("/status").await;
            if status.contains(SECOND_SEAT) && self.whims.random() {
                player.tap_through(&[SECOND_SEAT]).await;
                let label = player.last().buttons().next().unwrap().label.clone();
                player.tap_through(&[&label, "Подтверждаю"]).await;
                let sheet = player.send("/me").await;
                self.aliases.push((sheet.split_once(" · ").unwrap().0.to_owned(), player.clone()));
                self.sights.insert(Sight::SecondSeat);
                continue;
            }
            if !self.has_kin(player) {
                self.name_kin(player).await;
            }
            player.menu("/me", &[KIN, "Задать вопрос"]).await;
            let whom = addressees(&player.last()).choose(&mut self.whims).unwrap().clone();
            player.tap(&whom).await;
            player.say(self.marker(Kind::Question, player, self.chat_of(&whom)).as_str()).await;
            assert_says(&player.tap_through(&["Подтверждаю"]).await, "Твой вопрос");
            self.watch();
        }
    }

    /// Former enemies talk, and then most people let their scenes into the book. Gives those who do.
    pub async fn meet_and_agree(&mut self) -> Vec<ChatId> {
        let (table, people) = (self.table.clone(), self.sides.concat());
        let with = |player: &Player, label| table.changed(0, player.id).into_iter().filter(move |it| offers(it, label));
        for player in &people {
            for meeting in with(player, "Поговорить").filter(|it| it.text.contains("лицом к лицу: ты и"))
            {
                let mark = table.mark();
                player.tap_on(&meeting, "Поговорить").await;
                self.fill_in(player, &meeting, mark).await;
            }
        }
        let willing: Vec<&Player> = people.iter().filter(|_| self.whims.random_ratio(3, 4)).collect();
        for player in &willing {
            for question in with(player, "Можно в хронику") {
                player.tap_on(&question, "Можно в хронику").await;
            }
        }
        willing.iter().map(|player| player.id).collect()
    }
}
