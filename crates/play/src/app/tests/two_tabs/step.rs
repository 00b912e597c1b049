//! What a player can do in a tab, and how often each is drawn.

use proptest::prelude::*;

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    TypeEdgework,
    AddModule,
    TypeOver,
    SameModule,
    AnotherModule,
    SayLine,
    Solved,
    NoteAddress,
    OpenAddress,
    Flip,
    Link,
    LinkWithBomb,
    LinkToWholeBomb,
    TakeBomb,
    NewBomb,
    Home,
    OpenSaved,
    Switch,
    Remove,
    ClearPastBombs,
    BringBack,
    EmptyBin,
    Strike,
    SwitchMode,
    RuleSeed,
    Undo,
    Redo,
    Reload,
    Back,
    Export,
    Import,
    ImportFromElsewhere,
}

pub(super) fn any_step() -> impl Strategy<Value = Step> {
    use Step::*;
    let common = [
        TypeEdgework,
        AddModule,
        TypeOver,
        SayLine,
        Flip,
        NewBomb,
        Undo,
        Reload,
        Back,
        NoteAddress,
        OpenAddress,
    ];
    let rare = [
        SameModule,
        AnotherModule,
        Solved,
        Link,
        LinkWithBomb,
        LinkToWholeBomb,
        TakeBomb,
        Home,
        OpenSaved,
        Switch,
        Remove,
        ClearPastBombs,
        BringBack,
        EmptyBin,
        Strike,
        SwitchMode,
        RuleSeed,
        Redo,
        Export,
        Import,
        ImportFromElsewhere,
    ];
    prop::sample::select([&common[..], &common, &rare].concat())
}
