//! Where each system has the game's log.

use leptos::prelude::*;

use crate::state::use_clipboard;

/// A system, the log's folder there, and its name.
const PLACES: [(&str, &str, &str); 5] = [
    (
        "Windows",
        r"%USERPROFILE%\AppData\LocalLow\Steel Crate Games\Keep Talking and Nobody Explodes\",
        "output_log.txt",
    ),
    ("macOS", "~/Library/Logs/Unity/", "Player.log"),
    (
        "Linux",
        "~/.config/unity3d/Steel Crate Games/Keep Talking and Nobody Explodes/",
        "Player.log",
    ),
    (
        "Flatpak",
        "~/.var/app/com.valvesoftware.Steam/.config/unity3d/Steel Crate Games/Keep Talking and Nobody Explodes/",
        "Player.log",
    ),
    (
        "Steam Deck",
        "~/.local/share/Steam/steamapps/compatdata/341800/pfx/drive_c/users/steamuser/AppData/LocalLow/Steel Crate Games/Keep Talking and Nobody Explodes/",
        "output_log.txt",
    ),
];

#[component]
pub(super) fn Folders() -> impl IntoView {
    let clipboard = use_clipboard();
    let row = |(system, folder, name)| {
        let copy = move |_| clipboard.copy("Path", format!("{folder}{name}"));
        view! {
            <li>
                <span>{system}</span>
                <code>{folder} <b>{name}</b></code>
                <button aria-label=format!("Copy the path for {system}") on:click=copy>
                    "Copy"
                </button>
            </li>
        }
    };
    view! {
        <ul>{PLACES.into_iter().map(row).collect_view()}</ul>
        <p class="muted">
            "These folders are hidden, so paste the path into the file picker. The game starts a \
             new log each time you launch it. The Tweaks mod keeps the previous run's in the same \
             folder, as output_log_2.txt or Player_2.log. On Linux with Proton, use the Steam \
             Deck path."
        </p>
    }
}
