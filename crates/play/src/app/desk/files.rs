//! Export and import.

use super::Desk;
use crate::storage::PlayersBomb;
use crate::storage::backup::{self, Backup, Imported};
use solver::text::prose::{count, thousands};

impl Desk {
    pub fn export(&self) -> String {
        backup::export(&self.store)
    }

    /// Adds to what is stored and replaces none of it. A bad file changes nothing.
    pub fn import(&mut self, text: &str) {
        let backup = match Backup::read(text) {
            Ok(backup) => backup,
            Err(cause) => return self.tell(&format!("Nothing was imported: {cause}.")),
        };
        let has_bomb = !self.find_bomb(self.players.id).has_no_edgework()
            || self.library.modules_of(self.players.id).next().is_some();
        let Imported {
            new,
            fitted,
            lost_stars,
            players,
        } = backup.add_to(&mut self.store, &mut self.library);
        if !has_bomb && let Some(players) = players {
            self.set_players_bomb(PlayersBomb::chosen(players.id, players.since));
        }
        self.refresh();
        self.library.release_bombs_in_use(&mut self.store);

        let puzzles = count(new, "new puzzle");
        let mut text = if fitted == new {
            format!("Imported {puzzles}.")
        } else {
            format!(
                "Storage is full: {} of the file's {puzzles} fitted, the latest first. Keep the \
                 file, and import it again once there is room.",
                thousands(fitted)
            )
        };
        if lost_stars > 0 {
            text += &format!(
                " There was no room for {}.",
                count(lost_stars, "starred grid")
            );
        }
        self.tell(&text);
    }
}
