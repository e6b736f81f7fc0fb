//! What a group refuses reaches its members in private.

use crate::{
    campaign::{GroupKind, Obstacle},
    engine::{Attachment, Content, Outgoing, Slot, Urgency},
    play::open::OpenCampaign,
    view::groups,
};

impl OpenCampaign {
    /// Those who are not in the group have had their copy already.
    pub(in crate::play) fn relay(&self, kind: GroupKind, refused: &Outgoing) {
        if refused.campaign != Some(self.campaign.id) || !matches!(refused.urgency, Urgency::News | Urgency::Post) {
            return;
        }
        let content = match &refused.content {
            Content::Grow { slot: Slot::News(number), card } => {
                let slot = Slot::Relayed(u32::from(kind != GroupKind::Common) << 16 | u32::from(*number));
                Content::Grow { slot, card: card.clone() }
            }
            Content::Send { card, slot: None } => Content::Send { card: card.clone(), slot: None },
            same
            @ (Content::File { .. } | Content::Reply { .. } | Content::Send { slot: Some(Slot::Text(..)), .. }) => {
                same.clone()
            }
            _ => return,
        };
        for member in self.campaign.readers().filter(|member| member.is_in(kind)) {
            let may_read = match kind {
                // A player gets the closing files in private anyway.
                GroupKind::Common => {
                    !(member.plays()
                        && matches!(
                            content,
                            Content::File { attachment: Attachment::Chronicle | Attachment::Record, .. }
                        ))
                }
                GroupKind::Team(side) => self.campaign.is_trusted(member.user, side),
            };
            if may_read {
                let copy = self.outgoing(member.user.chat(), refused.urgency, content.clone());
                self.tx.post(Outgoing { silent: refused.silent, ..copy });
            }
        }
    }

    /// Once for each obstacle in each group.
    pub(in crate::play) fn tell_host_to_mend(&mut self, kind: GroupKind, obstacle: Obstacle) {
        let host = self.campaign.readers().map(|member| member.user).find(|&user| self.campaign.is_host(user));
        if let Some(host) = host.filter(|_| self.campaign.rooms.note_obstacle(kind, obstacle)) {
            self.tell(host, groups::obstacle(&self.campaign, kind, obstacle));
        }
    }
}
