//! A club's wall, and its buttons.

use crate::{
    play::{Acted, Sender, memorial, sequels},
    view::{plain, tap::WallTap},
};

pub(in crate::bot) async fn open(sender: Sender) -> Acted {
    memorial::open(&sender).await
}

pub(super) async fn tap(sender: &Sender, tap: WallTap) -> Acted {
    match tap {
        WallTap::Show(club) => memorial::show(sender, club).await,
        WallTap::Own(page) => memorial::list_own(sender, page).await,
        WallTap::Withhold { club, war, withheld, page } => {
            memorial::withhold(sender, club, war, withheld).await?;
            sender.hint(plain!(sender.words().await?, "wall-withheld", withheld = withheld));
            let Some(page) = page else { return Ok(()) };
            memorial::list_own(sender, page).await
        }
        WallTap::NextGeneration { club, sequels } => sequels::next_generation(sender, club, sequels).await,
    }
}
