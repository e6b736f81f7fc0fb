//! The field post on screen: the lists of addressees, letters as they arrive, and the questions about a last letter.

use super::{
    Fold, Html, Key, Keypad, Named, Scene, notice, plain, say,
    tap::{Chore, MailTap, Tap},
};
use crate::{
    campaign::{Course, Letter, Manuscripts, PostKind},
    card::Card,
    rules::{Seat, Seats, Side, Viewer},
};

/// The list of addressees repeats this many of those who read nothing, and counts the rest.
const UNREAD_NAMED: usize = 10;

/// One of a letter's two ends, as it was when the letter went.
pub(crate) fn party(scene: Scene, letter: &Letter, seat: Seat) -> Named {
    if letter.kin.contains(seat) { scene.writer(seat) } else { scene.who(seat) }
}

/// Those of these seats at which someone left behind writes now.
pub(crate) fn kin(scene: Scene, seats: Seats) -> Seats {
    seats.filter(|seat| scene.writer(seat) != scene.who(seat))
}

/// Whether everyone knows that the addressee is out of play, and nobody reads in their place.
pub(crate) fn is_unread(scene: Scene, from: Seat, to: Seat) -> bool {
    from != to && scene.table[to].user().is_none() && scene.game.sheet(Viewer::Public, to).exit.is_some()
}

/// Empty while the letter has a reader.
pub(crate) fn unread_note(scene: Scene, from: Seat, to: Seat) -> Html {
    if is_unread(scene, from, to) { say!(scene.words, "letter-unread", to = scene.who(to)) } else { Html::default() }
}

pub(crate) fn title(scene: Scene, kind: PostKind) -> String {
    match kind {
        PostKind::Letter(to) => plain!(scene.words, "letter-title", to = scene.writer(to)),
        _ => plain!(scene.words, "last-letter-title"),
    }
}

/// Of a draft.
pub(crate) fn byline(scene: Scene, from: Seat, to: Seat) -> Html {
    say!(scene.words, "letter-heading", from = scene.writer(from), to = scene.writer(to), home = from == to)
}

/// Everyone else, whatever has become of them, under the side that they began on.
fn addressees(scene: Scene, seat: Seat, texts: &Manuscripts, kind: fn(Seat) -> PostKind, keypad: &mut Keypad) -> Html {
    let (words, home) = (scene.words, scene.game[seat].home);
    let side = |side: Side| {
        let seats = scene.game.seats().without(seat).filter(|other| scene.game[other].home == side);
        let key = |to| {
            let begun = !texts.unpublished(kind(to)).is_empty();
            let label = plain!(words, "letter-addressee", name = scene.writer(to), begun = begun);
            (label, Tap::Mail(MailTap::Pick(kind(to))))
        };
        keypad.grid(2, seats.iter().map(key));
        let names = Html::join(seats.iter().map(|to| say!(words, "letter-name", name = scene.writer(to))), ", ");
        (!seats.is_empty()).then(|| say!(words, "letter-side", side = scene.side_name(side), names = names))
    };
    let sides = Html::lines([home, home.enemy()].map(side).into_iter().flatten());
    let unread = scene.game.seats().filter(|to| is_unread(scene, seat, to));
    let note =
        (!unread.is_empty()).then(|| say!(words, "letter-menu-unread", to = scene.who(unread).at_most(UNREAD_NAMED)));
    Html::paragraphs([sides].into_iter().chain(note))
}

fn close_key(scene: Scene) -> (String, Tap) {
    (plain!(scene.words, "key-letter-close"), Tap::Chore(Chore::Dismiss))
}

pub(crate) fn farewell_key(scene: Scene) -> (String, Tap) {
    (plain!(scene.words, "key-last-letter"), Tap::Mail(MailTap::Farewell))
}

/// The answer to `/letter`.
pub(crate) fn menu(scene: Scene, seat: Seat, texts: &Manuscripts) -> Card {
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    let sides = addressees(scene, seat, texts, PostKind::Letter, keypad);
    if scene.table.may_seal(seat) {
        keypad.grid(1, [farewell_key(scene)]);
    } else {
        let mut drafts = scene.game.seats().iter().map(PostKind::LastLetter);
        let unsealed = drafts.find(|&kind| !texts.unpublished(kind).is_empty());
        keypad.grid(1, unsealed.map(|kind| (plain!(words, "key-unsealed-letter"), Tap::Mail(MailTap::Pick(kind)))));
    }
    if !scene.table[seat].refused.is_empty() {
        keypad.key(plain!(words, "key-refusals"), Tap::Mail(MailTap::Refusals));
    }
    keypad.grid(1, [close_key(scene)]).card(Html::paragraphs([say!(words, "letter-menu"), sides]))
}

/// `sealed` is the letter that the player has sealed already.
pub(crate) fn farewell_menu(scene: Scene, seat: Seat, texts: &Manuscripts, sealed: Option<&Letter>) -> Card {
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    keypad.key(plain!(words, "key-letter-home"), Tap::Mail(MailTap::Pick(PostKind::LastLetter(seat))));
    let sides = addressees(scene, seat, texts, PostKind::LastLetter, keypad);
    let standing = sealed.map(|letter| {
        keypad.danger(plain!(words, "key-burn"), decide(letter, false));
        say!(words, "last-letter-standing", to = scene.writer(letter.to), home = letter.to == seat)
    });
    let text = [say!(words, "last-letter-menu"), say!(words, "last-letter-warning"), sides];
    keypad.grid(1, [close_key(scene)]).card(Html::paragraphs(text.into_iter().chain(standing)))
}

pub(crate) fn refusals(scene: Scene, seat: Seat) -> Card {
    let lift =
        |sender| (plain!(scene.words, "letter-name", name = scene.writer(sender)), Tap::Mail(MailTap::Lift(sender)));
    let keys = scene.table[seat].refused.iter().map(lift).chain([close_key(scene)]);
    Keypad::of(scene.campaign).grid(1, keys).card(say!(scene.words, "refusals"))
}

pub(crate) fn refused(scene: Scene, sender: Seat) -> Card {
    Keypad::of(scene.campaign).key(plain!(scene.words, "key-lift"), Tap::Mail(MailTap::Lift(sender))).card(say!(
        scene.words,
        "sender-refused",
        from = scene.writer(sender)
    ))
}

fn decide(letter: &Letter, send: bool) -> Tap {
    Tap::Mail(MailTap::Decide { letter: letter.number, send })
}

/// For its addressee, or for its finder, in as many messages as it takes.
pub(crate) fn whole(scene: Scene, letter: &Letter) -> Vec<Card> {
    let (words, &Letter { from, to, .. }) = (scene.words, letter);
    let [writer, reader] = [from, to].map(|seat| party(scene, letter, seat));
    let heading = say!(words, "letter-heading", from = writer, to = reader, home = from == to);
    let heading = if letter.author.is_some() { heading } else { say!(words, "by-computer", byline = heading) };
    let postmark = say!(words, "letter-postmark", title = scene.campaign.war.title, traceless = letter.traceless);
    let story = story(scene, letter).map(|text| say!(words, "letter-story", text = text));
    let heading = Html::lines([postmark].into_iter().chain(story).chain([heading]));
    let mut blocks = Html::prose(heading, &letter.prose, Fold::Never);
    let keypad = &mut Keypad::of(scene.campaign);
    if letter.has_arrived() && from != to {
        let answer = (plain!(words, "key-reply"), Tap::Mail(MailTap::Answer(from)));
        let refuse = letter.author.map(|_| (plain!(words, "key-refuse-sender"), Tap::Mail(MailTap::Refuse(from))));
        keypad.grid(2, [answer].into_iter().chain(refuse));
    }
    let last = blocks.pop().map(|text| keypad.card(text));
    blocks.into_iter().map(Card::from).chain(last).collect()
}

/// What has become of a last letter, for its readers and for the book.
pub(crate) fn story(scene: Scene, letter: &Letter) -> Option<String> {
    let (words, name, g) = (scene.words, scene.who(letter.from), scene.gender(letter.from));
    let found = letter.finder.map(|by| plain!(words, "last-letter-found", name = scene.who(by), g = scene.gender(by)));
    let end = match (letter.course, letter.finder) {
        (Course::Sent, _) => return None,
        (Course::Withheld, Some(by)) => Some(plain!(words, "last-letter-withheld", g = scene.gender(by))),
        (Course::Delivered, Some(_)) => Some(plain!(words, "last-letter-forwarded")),
        (Course::Refused, _) => Some(plain!(words, "last-letter-undelivered")),
        (Course::Sealed | Course::Returned, _) => Some(plain!(words, "last-letter-unsent")),
        (Course::SentOnReturn, _) => Some(plain!(words, "last-letter-sent-on-return", g = g)),
        (Course::Burnt, _) => Some(plain!(words, "last-letter-burnt", g = g)),
        (Course::Found | Course::Withheld | Course::Delivered, _) => None,
    };
    let sealed = plain!(words, "last-letter-origin", name = name, g = g);
    Some([sealed].into_iter().chain(found).chain(end).collect::<Vec<_>>().join(" "))
}

fn notice(scene: Scene, text: Html) -> Html {
    notice::titled(scene.campaign, text)
}

/// Below the letter, for its finder.
pub(crate) fn find_question(scene: Scene, letter: &Letter) -> Card {
    let words = scene.words;
    let timing = match scene.table.timers.find_due(letter.from) {
        Some(due) => say!(words, "find-due", due = words.moment(&scene.campaign.pace, due)),
        None => say!(words, "find-paused"),
    };
    let question = say!(words, "find-question", name = scene.who(letter.from), traceless = letter.traceless);
    let keys = [
        (plain!(words, "key-forward"), decide(letter, true)).into(),
        Key::danger(plain!(words, "key-withhold"), decide(letter, false)),
    ];
    Keypad::of(scene.campaign).grid(2, keys).card(Html::lines([
        question,
        unread_note(scene, letter.from, letter.to),
        timing,
    ]))
}

/// For a writer who has outlived the war.
pub(crate) fn return_question(scene: Scene, letter: &Letter) -> Card {
    let (words, to, home) = (scene.words, scene.writer(letter.to), letter.to == letter.from);
    let keys = [
        (plain!(words, "key-send"), decide(letter, true)).into(),
        Key::danger(plain!(words, "key-burn"), decide(letter, false)),
    ];
    let text = say!(words, "return-question", to = to, home = home, traceless = letter.traceless);
    Keypad::of(scene.campaign)
        .grid(2, keys)
        .card(notice(scene, Html::lines([text, unread_note(scene, letter.from, letter.to)])))
}

/// For the player of a dead writer, once the letter has come to rest.
pub(crate) fn outcome(scene: Scene, letter: &Letter) -> Html {
    let story = story(scene, letter).unwrap_or_default();
    let direct =
        letter.course == Course::Delivered && letter.finder.is_none() && !is_unread(scene, letter.from, letter.to);
    notice(scene, say!(scene.words, "last-letter-outcome", story = story, direct = direct))
}
