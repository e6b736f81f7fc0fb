//! All routing: first what needs no campaign, then what is done at a campaign's desk.

use std::{
    ops::ControlFlow,
    sync::{Arc, LazyLock},
};

use dptree::{Handler, case};
use teloxide::{dispatching::UpdateHandler, types::Update};
use tokio::sync::Mutex;

use super::{
    BotIdentity, Handled, chores, creation, deciding, enclosures, favours, groups,
    guest::Guest,
    hints, hosting,
    input::{Address, Command, Enclosure, Input, Typed},
    joining, lobby, looking, opening, records, replacing, seating, settings, talk, team_chats,
    visit::Visit,
    writing,
};
use crate::{
    campaign::{Aside, Draft, PostKind, Rebuff, Setting, Stage, text},
    engine::{Transaction, TransactionError},
    rules::{DecisionId, Part, Seat, Side},
    view::tap::{Favour, GroupTap, HostTap, LobbyTap, Look, Move, Seating, SettingsTap, Tap, Writing, digest},
};

pub(crate) fn schema() -> UpdateHandler<TransactionError> {
    let change = |update: Update, identity: Arc<BotIdentity>| groups::Change::of(&update, &identity);
    let visit = |update: Update, tx: Transaction, identity: Arc<BotIdentity>| {
        Some((Visit::of(&tx, &update)?, Input::of(&update, &identity)?, Address::of(&update)))
    };
    dptree::entry()
        .branch(dptree::filter_map(change).endpoint(groups::follow))
        .branch(dptree::filter_map(visit).endpoint(receive))
}

/// An endpoint that gets the guest, and the values that the branches above it have picked out.
macro_rules! to {
    ($handler:path $(, $name:tt: $kind:ty)*) => {
        |guest: Arc<Mutex<Guest>> $(, $name: $kind)*| async move { $handler(&mut *guest.lock().await $(, $name)*).await }
    };
}

type Routes = Handler<'static, Handled>;

#[rustfmt::skip]
fn taps() -> Routes {
    case![Input::Tap(tap)]
        .branch(case![Tap::Move(decision, step)].endpoint(to!(deciding::tap, pair: (DecisionId, Move))))
        .branch(case![Tap::Favour(prompt, favour)].endpoint(to!(favours::tap, pair: (Option<DecisionId>, Favour))))
        .branch(case![Tap::Write(leaf, step)].endpoint(to!(writing::tap, pair: (PostKind, Writing))))
        .branch(case![Tap::Talk(with)].endpoint(to!(talk::open, with: Seat)))
        .branch(case![Tap::Lobby(tap)].endpoint(to!(lobby::tap, tap: LobbyTap)))
        .branch(case![Tap::Settings(tap)].endpoint(to!(settings::tap, tap: SettingsTap)))
        .branch(case![Tap::Host(tap)].endpoint(to!(hosting::tap, tap: HostTap)))
        .branch(case![Tap::Look(look)].endpoint(to!(looking::tap, look: Look)))
        .branch(case![Tap::Seating(tap)].endpoint(to!(seating::tap, tap: Seating)))
        .branch(case![Tap::Group(tap)]
            .branch(case![GroupTap::Pick(side)].endpoint(to!(team_chats::offer_groups, side: Side)))
            .branch(case![GroupTap::Doubt(side)].endpoint(to!(team_chats::explain_doubt, side: Side)))
            .branch(case![GroupTap::Accept(side, company)].endpoint(to!(team_chats::accept, pair: (Side, u32)))))
}

#[rustfmt::skip]
fn commands() -> Routes {
    case![Input::Command(command)]
        .branch(case![Command::Status].endpoint(to!(looking::status)))
        .branch(case![Command::Me].endpoint(to!(looking::me)))
        .branch(case![Command::Sheets].endpoint(to!(looking::roster)))
        .branch(case![Command::Chronicle].endpoint(to!(looking::chronicle)))
        .branch(case![Command::Give].endpoint(to!(favours::give)))
        .branch(case![Command::Break].endpoint(to!(favours::part)))
        .branch(case![Command::Say(text)].endpoint(to!(talk::say, text: String)))
        .branch(case![Command::Post].endpoint(to!(writing::menu)))
        .branch(case![Command::Cancel].endpoint(to!(deciding::cancel)))
        .branch(case![Command::Leave].endpoint(to!(seating::leave)))
        .branch(case![Command::Host].endpoint(to!(hosting::panel)))
        .branch(case![Command::Begin].endpoint(to!(lobby::begin)))
        .branch(case![Command::Fill(muster)].endpoint(to!(lobby::fill, muster: String)))
        .branch(case![Command::Pace(pace)].endpoint(to!(settings::pace, pace: String)))
}

/// Typed text goes where the dialogue stands: to its aside if it has one, else to its draft.
#[rustfmt::skip]
fn dialogues() -> Routes {
    let asides = dptree::filter_map(|aside: Option<Aside>| aside)
        .branch(case![Aside::Gift(to)].endpoint(to!(favours::type_amount, to: Seat, typed: Typed)))
        .branch(case![Aside::Writing(leaf)].endpoint(to!(writing::type_leaf, leaf: PostKind, typed: Typed)))
        .branch(case![Aside::Talk(with)].endpoint(to!(talk::type_word, with: Seat, typed: Typed)))
        .branch(case![Aside::Setting(setting)].endpoint(to!(settings::type_setting, setting: Setting, typed: Typed)));
    case![Input::Text(typed)]
        .branch(asides)
        .branch(case![Draft::Creation(stage)].endpoint(to!(creation::type_answer, stage: Stage, typed: Typed)))
        .branch(case![Draft::Bid].endpoint(to!(deciding::type_bid, typed: Typed)))
        .branch(case![Draft::Post(part)].endpoint(to!(writing::type_post, part: Part, typed: Typed)))
}

static ROUTES: LazyLock<Routes> = LazyLock::new(|| {
    dptree::entry()
        .branch(taps())
        .branch(commands())
        .branch(dialogues())
        .branch(case![Input::Enclosure(enclosure)].endpoint(to!(enclosures::take, enclosure: Enclosure)))
        .endpoint(to!(hints::puzzle))
});

async fn receive(
    (visit, input, address): (Visit, Input, Address),
    identity: Arc<BotIdentity>,
) -> Result<(), TransactionError> {
    let input = match input {
        Input::CommandOrText(_, typed) if writing::is_under_way(&visit, &address).await? => Input::Text(typed),
        Input::CommandOrText(command, _) => Input::Command(command),
        input => input,
    };
    let outcome = match &input {
        Input::Unreadable => Err(Rebuff::Unreadable.into()),
        Input::Edit(typed) => writing::correct(&visit, typed).await,
        Input::Command(command) if command.is_private() && !visit.is_private() => Err(Rebuff::OnlyInPrivate.into()),
        Input::Command(Command::Start(payload)) if !payload.is_empty() => {
            joining::follow_link(&visit, &identity, payload).await
        }
        Input::Command(Command::New) => opening::new(&visit, &identity).await,
        Input::Command(Command::Start(_) | Command::Help) => chores::help(&visit).await,
        Input::Command(Command::Rules) => chores::rules(&visit, 0).await,
        Input::Command(Command::Games) => chores::games(&visit).await,
        Input::Command(Command::Forget) => chores::ask_to_forget(&visit).await,
        Input::Command(Command::Unknown) => Err(Rebuff::UnknownCommand.into()),
        Input::Tap(Tap::Chore(chore)) => chores::tap(&visit, &identity, *chore).await,
        Input::Shared(request, chat) => team_chats::shared(&visit, &identity, *request, *chat).await,
        Input::Tap(Tap::Group(tap)) if !visit.is_private() => match *tap {
            GroupTap::New => opening::new(&visit, &identity).await,
            GroupTap::Bind(side) => team_chats::greeting_tapped(&visit, &identity, address.campaign, side).await,
            GroupTap::Replace { confirmed } => replacing::tap(&visit, &identity, address.campaign, confirmed).await,
            GroupTap::Keep => replacing::keep(&visit, &identity, address.campaign).await,
            GroupTap::Pick(_) | GroupTap::Doubt(_) | GroupTap::Accept(..) => Err(Rebuff::OnlyInPrivate.into()),
        },
        Input::Forgery => Err(Rebuff::Stale.into()),
        _ => serve(&visit, input, &address, &identity).await,
    };
    match outcome {
        Ok(()) => Ok(()),
        troubled => visit.conclude(chores::words(&visit).await?, troubled),
    }
}

/// Finds the campaign that the input is for, and routes it there.
async fn serve(visit: &Visit, input: Input, address: &Address, identity: &BotIdentity) -> Handled {
    let (id, missing) = match address.campaign {
        id if visit.tapped.is_some() => (id, Rebuff::Stale),
        Some(id) => (Some(id), Rebuff::Ended),
        None if visit.is_private() => (records::person(&visit.tx, visit.user).await?.current(), Rebuff::NoCampaign),
        None => (records::group(&visit.tx, visit.chat).await?.campaign, Rebuff::NoCampaign),
    };
    let mut guest = Guest::arrive(visit, identity, id.ok_or(missing)?).await?.ok_or(missing)?;
    let admitted = match &input {
        Input::Tap(tap) => guest.vet(*tap, address),
        _ if !visit.is_private() => missing.unless(guest.kind().is_some()),
        _ if guest.campaign.member(visit.user).is_none() => Err(missing),
        Input::Text(typed) => guest.vet_text(&typed.text),
        _ => Ok(()),
    };
    if let Err(rebuff) = admitted {
        return Ok(guest.leave(Err(rebuff.into())).await?);
    }
    let answers = matches!(input, Input::Text(_) | Input::Enclosure(_));
    if answers {
        talk::aim(&mut guest, &address.replied);
    }
    if let Input::Text(typed) | Input::Enclosure(Enclosure { caption: Some(typed), .. }) = &input {
        guest.person.remember(typed.message, digest(&typed.text));
    }
    let input = match input {
        Input::Enclosure(enclosure) => enclosures::unwrap_caption(&mut guest, enclosure),
        input => input,
    };
    let length = match &input {
        Input::Text(Typed { text, .. }) | Input::Command(Command::Say(text)) => text::length(text),
        _ => 0,
    };
    let (draft, aside) = (guest.conversation.draft, guest.conversation.aside);
    let guest = Arc::new(Mutex::new(guest));
    let outcome = match ROUTES.dispatch(dptree::deps![Arc::clone(&guest), input, draft, aside]).await {
        ControlFlow::Break(outcome) => outcome,
        ControlFlow::Continue(_) => Ok(()),
    };
    let mut guest = Arc::into_inner(guest).expect("the routes keep nothing").into_inner();
    if visit.tapped.is_none() || outcome.is_err() {
        guest.conversation.last_tap = None;
    }
    if outcome.is_err() {
        guest.expect_overflow(length);
    }
    let outcome = match outcome {
        Err(super::Trouble::Rebuff(rebuff)) if answers => hints::ask_again(&mut guest, rebuff).await,
        other => other,
    };
    Ok(guest.leave(outcome).await?)
}
