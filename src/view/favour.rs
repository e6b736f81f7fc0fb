//! The screens for gifts and ties, opened from a prompt or by command.

use super::{
    Html, Key, Keypad, Scene, plain,
    remark::RemarkView,
    say,
    tap::{BargainTap, Favour, Move, Page, Tap},
};
use crate::{
    campaign::{Phase, Rebuff, RemarkDraft},
    card::Card,
    rules::{Bond, Decision, DecisionId, Refusal, Rules, Seat, Seats, Stat, Step},
};

/// Round amounts from 1 up to `most`, and `most` itself.
pub(super) fn amounts(most: i32) -> impl Iterator<Item = i32> {
    [1, 2, 3, 5, 7, 10, 15, 20, 30].into_iter().filter(move |&amount| amount < most).chain((most > 0).then_some(most))
}

/// Those to whom a seat may try to give: all within reach whom it believes to be in play.
fn recipients(scene: Scene, seat: Seat) -> Seats {
    let game = scene.game;
    let reached = game.seats().without(seat) - game.cut_off_from(seat);
    reached.filter(|other| game.sheet(game.viewer(seat), other).exit.is_none())
}

/// Turns down a page that would have nothing on it.
pub(crate) fn require_open(scene: Scene, seat: Seat, page: Favour) -> Result<(), Rebuff> {
    let game = scene.game;
    scene.campaign.require(Phase::Running)?;
    Rebuff::Rules(Refusal::OutOfPlay).unless(game[seat].in_play())?;
    match page {
        Favour::Dismiss => Err(Rebuff::Stale),
        Favour::Amounts(to) | Favour::Give { to, .. } if game.cut_off_from(seat).contains(to) => {
            Err(Rebuff::GiftAcrossTheFront)
        }
        Favour::Recipients | Favour::Amounts(_) | Favour::Give { .. } => {
            let untimely = if game.rules() == Rules::V1 { Rebuff::NoGiftsNow } else { Rebuff::NoGiftsYet };
            untimely.unless(game.takes_gifts())?;
            Rebuff::NothingToGive.unless(game.may_give(seat) > 0 && !recipients(scene, seat).is_empty())
        }
        Favour::Compatriots | Favour::Bonds(_) | Favour::Propose(..) => {
            Rebuff::Stale.unless(!game.may_propose(seat).is_empty())
        }
        Favour::Ties | Favour::Parting(_) | Favour::Break(_) => Rebuff::NoTies.unless(!game.may_break(seat).is_empty()),
    }
}

/// The buttons that a prompt carries for what its player may do besides answering.
pub(super) fn offers(scene: Scene, decision: Decision) -> impl Iterator<Item = (String, Tap)> {
    let (game, seat, words) = (scene.game, decision.seat, scene.words);
    [
        (!game.may_propose(seat).is_empty()).then(|| (plain!(words, "key-close-ones"), Favour::Compatriots)),
        (game.may_give(seat) > 0 && !recipients(scene, seat).is_empty())
            .then(|| (plain!(words, "key-give"), Favour::Recipients)),
        (!game.may_break(seat).is_empty()).then(|| (plain!(words, "key-break"), Favour::Ties)),
    ]
    .into_iter()
    .flatten()
    .map(move |(label, favour)| (label, Tap::Favour(Some(decision.id), favour)))
}

/// The button with which the accused sends something to the judge. No gift moves a computer.
pub(super) fn bribe(scene: Scene, accused: Seat, judge: Seat) -> Option<(String, Tap)> {
    let open = scene.table[judge].user().is_some() && require_open(scene, accused, Favour::Amounts(judge)).is_ok();
    open.then(|| (plain!(scene.words, "key-give"), Tap::Bargain(BargainTap::Gift(judge))))
}

/// `prompt` is where Back leads from the first screen. `line` is what is written to go with the gift on screen.
pub(crate) fn card(
    scene: Scene,
    seat: Seat,
    prompt: Option<DecisionId>,
    screen: Favour,
    line: Option<&RemarkDraft>,
) -> Card {
    let (game, words, keypad) = (scene.game, scene.words, &mut Keypad::of(scene.campaign));
    let tap = |favour| Tap::Favour(prompt, favour);
    let name = |other| scene.name(other).to_owned();
    let (text, back): (Html, _) = match screen {
        Favour::Amounts(to) | Favour::Give { to, .. } => {
            let (most, given) = (game.may_give(seat), game[seat].given);
            keypad.grid(5, amounts(most).map(|amount| (amount.to_string(), tap(Favour::Give { to, amount, given }))));
            let remark = RemarkView::of_gift(scene, seat, prompt, to, line);
            remark.offer(keypad);
            let question = say!(words, "gift-amount", name = scene.who(to), most = most, next = 5 - given % 5);
            let pending = matches!(game.step(), Step::Fortune | Step::Rear).then(|| say!(words, "gift-before-results"));
            (Html::paragraphs([question, pending.unwrap_or_default(), remark.note()]), Some(Favour::Recipients))
        }
        Favour::Recipients | Favour::Dismiss => {
            let key = |other| (scene.person_key(seat, other, Stat::Wealth), tap(Favour::Amounts(other)));
            keypad.grid(2, recipients(scene, seat).iter().map(key));
            match game.cut_off_from(seat).is_empty() {
                true => (say!(words, "gift-recipients", most = game.may_give(seat)), None),
                false => (say!(words, "gift-compatriots", most = game.may_give(seat)), None),
            }
        }
        Favour::Compatriots => {
            keypad.grid(2, game.may_propose(seat).iter().map(|other| (name(other), tap(Favour::Bonds(other)))));
            (say!(words, "tie-compatriots"), None)
        }
        Favour::Bonds(to) | Favour::Propose(to, _) => {
            keypad.grid(
                3,
                Bond::ALL.map(|bond| (plain!(words, "key-bond-kind", bond = bond), tap(Favour::Propose(to, bond)))),
            );
            (say!(words, "tie-bond", name = scene.who(to).bold()), Some(Favour::Compatriots))
        }
        Favour::Ties => {
            keypad.grid(
                2,
                game.may_break(seat).iter().map(|other| Key::danger(name(other), tap(Favour::Parting(other)))),
            );
            (say!(words, "tie-break"), None)
        }
        Favour::Parting(with) | Favour::Break(with) => {
            keypad.danger(plain!(words, "key-confirm"), tap(Favour::Break(with)));
            let fatal = game.sheet(game.viewer(seat), with).stats.margin(Stat::Sanity) <= 3;
            (say!(words, "tie-parting", name = scene.name(with), fatal = fatal), Some(Favour::Ties))
        }
    };
    match (back, prompt) {
        (Some(back), _) => keypad.key(plain!(words, "key-back"), tap(back)),
        (None, Some(prompt)) => keypad.key(plain!(words, "key-back"), Tap::Move(prompt, Move::Show(Page::Main))),
        (None, None) => keypad.key(plain!(words, "key-cancel"), tap(Favour::Dismiss)),
    };
    keypad.card(text)
}
