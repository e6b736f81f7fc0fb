//! All routing. An update goes down these branches to one endpoint.

use std::sync::LazyLock;

use dptree::case;
use teloxide::{
    dispatching::{UpdateFilterExt, UpdateHandler},
    types::{Message, Update},
};

use super::{
    command::Command,
    dialogue::{
        self, creation, deciding, draft, favour, heir, kin, letters, life, panel, plan, remark, review, revision,
        settings, talk, telling, writing,
    },
    handlers::{chores, groups, hints, lobby, looking, memorial, scenes, seating, texts},
    input::{self, Input, Tapped, Typed},
    middleware,
};
use crate::{
    campaign::{Rebuff, Stage},
    engine::Transaction,
    play::{Acted, ActionError, BotIdentity, Sender, State, Transacted},
    view::tap::{Favour, GroupTap, HostingTap, Move, Tap},
};

type Handler = UpdateHandler<ActionError>;

pub(super) async fn dispatch(update: Update, tx: Transaction, bot: BotIdentity) -> Transacted {
    static SCHEMA: LazyLock<Handler> = LazyLock::new(schema);
    match SCHEMA.dispatch(dptree::deps![update, tx, bot]).await.break_value() {
        Some(Err(ActionError::Failed(error))) => Err(error),
        _ => Ok(()),
    }
}

#[rustfmt::skip]
fn schema() -> Handler {
    let sender = || dptree::filter_map(input::sender).chain(middleware::explain_refusals());
    let input = sender().branch(outside_campaigns()).branch(middleware::enter_dialogue().branch(commands()).branch(buttons()).branch(states()));
    dptree::entry()
        .branch(Update::filter_callback_query().map(Input::of_tap).chain(input.clone()))
        .branch(Update::filter_message()
            .branch(dptree::filter_map(groups::event).endpoint(groups::follow))
            .branch(dptree::filter_map(Input::of_message).chain(input)))
        .branch(Update::filter_edited_message()
            .filter_map(|message: Message| Typed::of(&message).filter(|_| message.chat.is_private()))
            .chain(sender().endpoint(writing::correct)))
        .branch(Update::filter_my_chat_member().endpoint(groups::bot_moved))
        .branch(Update::filter_chat_member().endpoint(groups::member_moved))
}

/// What a tap or a text does depends on the state of the screen that it is for. An endpoint acts, and names the next state.
#[rustfmt::skip]
fn states() -> Handler {
    let page = || moves().branch(case![Move::Show(page)].endpoint(deciding::show)).branch(case![Move::Answer(answer)].endpoint(deciding::answer));
    dptree::entry()
        .branch(case![State::Creation(stage)]
            .branch(case![Stage::Name].chain(text()).endpoint(creation::receive_answer))
            .branch(case![Stage::Story].chain(text()).endpoint(creation::receive_answer))
            .branch(case![Stage::Temper].chain(text()).endpoint(creation::receive_answer))
            .branch(case![Stage::Cases].chain(text()).endpoint(creation::receive_cases))
            .branch(case![Stage::Keepsake].chain(text()).endpoint(heir::receive_keepsake))
            .branch(case![Input::Enclosure(enclosure)].endpoint(creation::receive_portrait))
            .branch(moves()
                .branch(case![Move::Gender(gender)].endpoint(creation::receive_gender))
                .branch(case![Stage::Name].chain(case![Move::Rename(old)]).endpoint(creation::suggest_another_name))
                .branch(case![Stage::Cases].chain(case![Move::Unchanging(unchanging)]).endpoint(creation::mark_unchanging))
                .branch(case![Move::Kinship(kinship)].endpoint(heir::choose_kinship))
                .branch(case![Move::Keepsake(number)].endpoint(heir::choose_keepsake))
                .branch(case![Move::Line(line)].endpoint(heir::choose_line))
                .branch(case![Move::Stage(next)].endpoint(creation::go_to)))
            .branch(page()))
        .branch(case![State::Life(choice, page)]
            .branch(page())
            .branch(moves().branch(case![Move::Submit].endpoint(life::seal)).endpoint(life::alter)))
        .branch(case![State::Bid(page)]
            .branch(page())
            .branch(text().endpoint(deciding::receive_bid)))
        .branch(case![State::Plan(plan, page)]
            .branch(page())
            .branch(moves().branch(case![Move::Submit].endpoint(plan::issue)).endpoint(plan::alter)))
        .branch(case![State::Orders(page)].branch(page()))
        .branch(case![State::Judging(page)].branch(page()))
        .branch(case![State::Choice(page)].branch(page()))
        .branch(case![State::Post(part)]
            .branch(text().endpoint(writing::receive_post))
            .branch(moves().chain(case![Move::Retract]).endpoint(writing::retract_from_post))
            .branch(page()))
        .branch(case![State::Favour(page, behind)]
            .filter_map(|(page, _): (Favour, Box<State>)| if let Favour::Amounts(to) = page { Some(to) } else { None })
            .branch(text().endpoint(favour::receive_amount)))
        .branch(case![State::Writing(kind)]
            .branch(text().endpoint(writing::receive_piece))
            .branch(tap().filter_map(|tap: Tap| if let Tap::Write(_, step) = tap { Some(step) } else { None }).endpoint(writing::tap)))
        .branch(case![State::Remark(under)].branch(text().endpoint(remark::receive_line)))
        .branch(case![State::Talk(with)]
            .branch(text().endpoint(talk::receive_word))
            .branch(tap().endpoint(talk::open)))
        .branch(case![State::Kin(page)].branch(text().endpoint(kin::receive)))
        .branch(case![State::Asking(to, question)].branch(text().endpoint(kin::receive_question)))
        .branch(case![State::Revising(page)].branch(text().endpoint(revision::receive)))
        .branch(case![State::Returning(seat, returns)].branch(text().endpoint(review::receive_remark)))
        .branch(case![State::Setting(setting)].branch(text().endpoint(settings::receive_setting)))
        .branch(case![Input::Enclosure(enclosure)].endpoint(hints::stray_picture))
        .endpoint(hints::puzzle)
}

/// Buttons that open a screen from any state, or need none.
#[rustfmt::skip]
fn buttons() -> Handler {
    // Most taps are moves, and each branch that a tap passes costs it time.
    tap().filter(|tap: Tap| !matches!(tap, Tap::Move(..)))
        .branch(case![Tap::Favour(prompt, page)].endpoint(favour::tap))
        .branch(case![Tap::Bargain(tap)].endpoint(favour::bargain))
        .branch(case![Tap::Remark(prompt, recipient, tap)].endpoint(remark::tap))
        .branch(case![Tap::Portrait(tap)].endpoint(creation::choose_portrait))
        .branch(case![Tap::Draft(prompt, kind, tap)].endpoint(draft::tap))
        .branch(case![Tap::Settings(tap)].endpoint(settings::tap))
        .branch(case![Tap::Kin(tap)].endpoint(kin::tap))
        .branch(case![Tap::Revise(tap)].endpoint(revision::tap))
        .branch(case![Tap::Host(tap)].endpoint(panel::tap))
        .branch(case![Tap::Hosting(tap)]
            .branch(case![HostingTap::Open].endpoint(telling::open))
            .branch(case![HostingTap::Tell(audience)].endpoint(telling::tell))
            .branch(case![HostingTap::Read(kind)].endpoint(telling::read))
            .branch(case![HostingTap::Sheet(seat, returns, review)].endpoint(review::tap)))
        .branch(case![Tap::Lobby(tap)].endpoint(lobby::tap))
        .branch(case![Tap::Look(look)].endpoint(looking::tap))
        .branch(case![Tap::Text(tap)].endpoint(texts::tap))
        .branch(case![Tap::Mail(tap)].endpoint(letters::tap))
        .branch(case![Tap::Seating(tap)].endpoint(seating::tap))
        .branch(case![Tap::Scene(tap)].endpoint(scenes::tap))
        .branch(case![Tap::Group(tap)].endpoint(groups::tap))
}

#[rustfmt::skip]
fn commands() -> Handler {
    dptree::entry().branch(case![Input::Shared(request, chat)].endpoint(groups::shared)).branch(case![Input::Command(command)]
        .branch(case![Command::Start(link)].endpoint(seating::follow_link))
        .branch(case![Command::Status].endpoint(looking::status))
        .branch(case![Command::Me].endpoint(looking::me))
        .branch(case![Command::Sheets].endpoint(looking::roster))
        .branch(case![Command::Chronicle].endpoint(looking::chronicle))
        .branch(case![Command::Give].endpoint(favour::give))
        .branch(case![Command::Break].endpoint(favour::part))
        .branch(case![Command::Say(text)].endpoint(talk::say))
        .branch(case![Command::Post].endpoint(writing::open))
        .branch(case![Command::Letter].endpoint(letters::open))
        .branch(case![Command::Cancel].endpoint(dialogue::cancel))
        .branch(case![Command::Leave].endpoint(seating::leave))
        .branch(case![Command::Host].endpoint(panel::open))
        .branch(case![Command::Tell(text)].endpoint(telling::command))
        .branch(case![Command::Begin].endpoint(lobby::begin))
        .branch(case![Command::Fill(muster)].endpoint(lobby::fill))
        .branch(case![Command::Pace(pace)].endpoint(settings::pace)))
}

#[rustfmt::skip]
fn outside_campaigns() -> Handler {
    let refuse = |rebuff: Rebuff| dptree::endpoint(move || async move { Acted::<()>::Err(rebuff.into()) });
    dptree::entry()
        .branch(tap()
            .branch(case![Tap::Chore(chore)].endpoint(chores::tap))
            .branch(case![Tap::Group(tap)].filter(|sender: Sender| !sender.is_private())
                .branch(case![GroupTap::New].endpoint(lobby::new))
                .branch(case![GroupTap::Replace { confirmed }].endpoint(lobby::replace))
                .branch(case![GroupTap::Keep].endpoint(lobby::keep))))
        .branch(case![Input::Command(command)]
            .branch(dptree::filter(|command: Command, sender: Sender| command.is_private() && !sender.is_private()).chain(refuse(Rebuff::OnlyInPrivate)))
            .branch(case![Command::New].endpoint(lobby::new))
            .branch(case![Command::Start(link)].filter(|link: String| link.is_empty()).endpoint(chores::help))
            .branch(case![Command::Help].endpoint(chores::help))
            .branch(case![Command::Rules].endpoint(chores::rules))
            .branch(case![Command::Games].endpoint(chores::games))
            .branch(case![Command::Memorial].endpoint(memorial::open))
            .branch(case![Command::Forget].endpoint(chores::ask_to_forget))
            .branch(case![Command::Unknown].chain(refuse(Rebuff::UnknownCommand))))
        .branch(case![Input::Unreadable].chain(refuse(Rebuff::Unreadable)))
        .branch(case![Input::Forgery].chain(refuse(Rebuff::Stale)))
}

fn text() -> Handler {
    case![Input::Text(typed)]
}

fn tap() -> Handler {
    case![Input::Tap(tapped)].map(|tapped: Tapped| tapped.press.tap)
}

/// Taps on a prompt's own buttons.
fn moves() -> Handler {
    tap().filter_map(|tap: Tap| if let Tap::Move(_, step) = tap { Some(step) } else { None })
}
