//! Carries letters to their readers, and moves the last ones as the game goes on.

use crate::{
    campaign::{Course, Letter, Mail, Phase, Picture, Prose, Removal, User},
    card::Card,
    engine::{Attachment, Content, Slot, Urgency},
    play::{Transacted, open::OpenCampaign},
    rules::{Seats, Step},
    store::Key,
    view::{Fold, Html, Scene, mail, pictures, published, say},
};

/// The place, after all of a letter's messages, of the question about it.
const QUESTION: u8 = u8::MAX;

impl OpenCampaign {
    pub(in crate::play) async fn mail(&self) -> Transacted<Mail> {
        Ok(self.tx.load(Key::Mail(self.campaign.id)).await?.unwrap_or_default())
    }

    pub(in crate::play) fn save_mail(&self, all: &Mail) {
        self.tx.save(Key::Mail(self.campaign.id), all);
    }

    fn to_seats(&self, seats: Seats, content: &Content) {
        let users = seats.iter().filter_map(|seat| self.campaign.table.as_ref()?[seat].user());
        users.for_each(|user| self.write(user, Urgency::Post, content.clone()));
    }

    fn photo_of(&self, picture: &Picture) -> Content {
        let caption = pictures::caption(self.words(), None, &picture.caption).into();
        Content::File { attachment: Attachment::Picture(picture.number), caption }
    }

    /// Sends a letter that has taken a new course to whoever that course leads to, and files it.
    pub(in crate::play) async fn dispatch(&mut self, all: &mut Mail, mut letter: Letter) -> Transacted {
        let gallery = self.gallery().await?;
        let (Some(scene), now) = (Scene::of(&self.campaign), self.now()) else { return Ok(()) };
        let (from, to, number) = (letter.from, letter.to, letter.number);
        if letter.course == Course::Delivered && scene.table.refuses(to, from) {
            letter.course = Course::Refused;
        }
        if letter.is_last() {
            letter.kin = mail::kin(scene, Seats::NONE.with(to).without(from));
        }
        let reader = if letter.course == Course::Found { letter.finder } else { letter.has_arrived().then_some(to) };
        if let Some(reader) = reader.map(Seats::from) {
            for (place, card) in (0..).zip(mail::whole(scene, &letter)) {
                self.to_seats(reader, &Content::Send { card, slot: Some(Slot::Letter(number, place)) });
                letter.messages = letter.messages.max(place + 1);
            }
            // One that is still being fetched goes when it comes.
            letter
                .prose
                .pictures
                .iter()
                .filter(|picture| gallery.numbers(true).any(|it| it == picture.number))
                .for_each(|picture| self.to_seats(reader, &self.photo_of(picture)));
        }
        // They may be playing a second character by now.
        let writer = letter.author.filter(|&user| self.campaign.seat(user).is_some());
        let news: Option<(Option<User>, Card)> = match letter.course {
            Course::Found => {
                Some((letter.finder.and_then(|by| scene.table[by].user()), mail::find_question(scene, &letter)))
            }
            Course::Returned => Some((writer, mail::return_question(scene, &letter))),
            // They have just been sent the letter itself.
            Course::Delivered if writer == scene.table[to].user() => None,
            Course::Delivered | Course::Withheld | Course::Refused => {
                Some((writer, mail::outcome(scene, &letter).into()))
            }
            _ => None,
        };
        if let Some((Some(user), card)) = news {
            self.write(user, Urgency::Post, Content::Send { card, slot: Some(Slot::Letter(number, QUESTION)) });
        }
        let Some(table) = &mut self.campaign.table else { return Ok(()) };
        if matches!(letter.course, Course::Sealed | Course::Found) {
            table.postbag.sealed.insert(from);
        } else if letter.is_last() {
            table.postbag.sealed = table.postbag.sealed.without(from);
            table.timers.stop_find(from);
        }
        if all.file(letter) {
            table.postbag.shred_later(now);
        }
        self.save_mail(all);
        Ok(())
    }

    /// Goes after the news, so that no letter comes before the death that sends it.
    pub(super) async fn follow_mail(&mut self) -> Transacted {
        let Some((old, new)) = self.before.table.as_ref().zip(self.campaign.table.as_ref()) else { return Ok(()) };
        let shreds = old.postbag.shred.is_some() && new.postbag.shred.is_none();
        let ended = self.campaign.phase() != Phase::Running;
        let moves = |seat| match new.timers.is_found(seat) {
            true => ended,
            false => new.has_fallen(seat) || new.game.step() >= Step::PostsWar,
        };
        let moving = new.postbag.sealed.filter(moves);
        if moving.is_empty() && !shreds {
            return Ok(());
        }
        let mut all = self.mail().await?;
        if shreds {
            all.shred();
            self.save_mail(&all);
        }
        for seat in moving {
            match all.last_letter(seat).cloned() {
                Some(letter) => {
                    let letter = self.move_on(letter).await?;
                    self.dispatch(&mut all, letter).await?;
                }
                // It has been burnt, or erased.
                None => self.campaign.table.iter_mut().for_each(|table| {
                    table.postbag.sealed = table.postbag.sealed.without(seat);
                    table.timers.stop_find(seat);
                }),
            }
        }
        Ok(())
    }

    /// For a last letter whose writer's fate is known, or whose finder has said nothing.
    async fn move_on(&mut self, letter: Letter) -> Transacted<Letter> {
        let Some(table) = &self.campaign.table else { return Ok(letter) };
        if letter.course == Course::Found {
            let (slot, card) = (Slot::Letter(letter.number, QUESTION), say!(self.words(), "find-silence").into());
            self.to_seats(letter.finder.into(), &Content::Revise { slot, card, after: None });
            return Ok(Letter { course: Course::Delivered, ..letter });
        }
        if !table.has_fallen(letter.from) {
            return Ok(Letter { course: Course::Returned, ..letter });
        }
        let finder = table.slayer(letter.from, &self.history().await?).filter(|&by| {
            let plays = self.campaign.phase() == Phase::Running && table.game[by].in_play();
            plays && table[by].user().is_some() && by != letter.to && !table.refuses(by, letter.from)
        });
        if finder.is_none() {
            return Ok(Letter { course: Course::Delivered, ..letter });
        }
        let now = self.now();
        self.campaign.start_find(letter.from, now);
        Ok(Letter { course: Course::Found, finder, ..letter })
    }

    /// For a picture that has come after its letter went.
    pub(in crate::play) async fn send_letters_picture(&self, number: u16) -> Transacted {
        let all = self.mail().await?;
        let Some(letter) = all.with_picture(number) else { return Ok(()) };
        let pictures = letter.prose.pictures.iter().filter(|picture| picture.number == number);
        pictures.for_each(|picture| self.to_seats(letter.readers(), &self.photo_of(picture)));
        Ok(())
    }

    /// For one that has failed by then: its caption stays as text. None if it is in no letter.
    pub(in crate::play) async fn lose_letters_picture(&self, number: u16) -> Transacted<Option<Prose>> {
        let mut all = self.mail().await?;
        let Some(mut letter) = all.with_picture(number).cloned() else { return Ok(None) };
        let lost = letter.prose.pictures.extract_if(.., |picture| picture.number == number).last();
        let caption = lost.map(|picture| picture.caption).unwrap_or_default();
        for text in Html::prose(Html::default(), &caption, Fold::Never) {
            self.to_seats(letter.readers(), &Content::Send { card: text.into(), slot: None });
        }
        letter.prose.append("\n\n", &caption);
        all.file(letter);
        self.save_mail(&all);
        Ok(Some(caption))
    }

    /// For `/forget`: erases a person's letters, and leaves stubs in their readers' chats.
    pub(in crate::play) async fn erase_letters(&self, user: User) -> Transacted {
        let mut all = self.mail().await?;
        let erased = all.forget(user);
        for letter in &erased {
            for place in (0..letter.messages).chain(letter.finder.map(|_| QUESTION)) {
                let text = match place {
                    0 => published::stub(self.words(), Removal::Forgotten),
                    _ => published::blank(self.words()),
                };
                let slot = Slot::Letter(letter.number, place);
                self.to_seats(letter.readers(), &Content::Revise { slot, card: text.into(), after: None });
            }
            for picture in &letter.prose.pictures {
                self.to_seats(
                    letter.readers(),
                    &Content::AmendPhoto { slot: Slot::Picture(picture.number), caption: None },
                );
            }
        }
        if !erased.is_empty() {
            self.save_mail(&all);
        }
        Ok(())
    }
}
