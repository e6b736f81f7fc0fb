//! A game is spoken of in the words of the rules that it began under.

use super::rig::Rig;
use crate::{
    campaign::User,
    rules::{Game, Rules, Setup},
};

#[tokio::test]
async fn the_rules_and_a_refused_gift_are_those_of_the_games_own_version() {
    for (rules, refusal) in [(Rules::V1, "во время жизненного выбора"), (Rules::V2, "создадут персонажей")]
    {
        let (rig, host) = (Rig::new(1), User(1));
        rig.gather(host, &[User(2), User(3)]).await;
        rig.say(host, 2, "/begin", None).await;
        let mut campaign = rig.campaigns(host).await.remove(0);
        let game = &mut campaign.table.as_mut().unwrap().game;
        assert_eq!(game.rules(), Rules::V2);
        *game = Game::new(game.seed(), &Setup { rules, ..game.setup() }).unwrap();
        rig.store(&campaign).await;

        let answer = async |command| format!("{:?}", rig.say(User(2), 3, command, None).await.outgoing);
        assert!(answer("/give").await.contains(refusal), "{rules:?}");
        assert_eq!(answer("/rules").await.contains("на любом шаге"), rules == Rules::V2);
    }
}
