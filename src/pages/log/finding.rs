//! One module of a log: its puzzle, and each strike beside the module's own answer.

use leptos::either::Either;
use leptos::prelude::*;

use crate::components::Thumbnail;
use play::game_log::{Finding, Review};
use play::puzzle::log_format::{Strike, Submission};
use solver::text::link::Link;

const ANSWER: &str = "The module's answer";

#[component]
pub(super) fn LoggedModule(finding: Finding, is_pictured: bool) -> impl IntoView {
    let Finding { kind, name, review } = finding;
    let review = match review {
        Ok(review) => review,
        Err(damage) => return Either::Left(view! { <Note text=format!("{name} {damage}") /> }),
    };
    let link = review.link(kind).to_string();
    let earlier: Vec<_> = review
        .strikes
        .iter()
        .map(|strike| review.link_before(kind, strike))
        .collect();
    let Review {
        readout,
        edgework,
        outcome,
        strikes,
        answer,
        remark,
        choices,
        ..
    } = review;

    let picture = is_pictured
        .then(|| view! { <Thumbnail drawing=kind.glance(&readout, &edgework).thumbnail() /> });
    let choices = choices.into_iter().map(|(number, link)| {
        view! {
            <a class="button" href=link.to_string()>
                {format!("Open it on bomb {number}")}
            </a>
        }
    });
    // With no strike to stand beside, its lines wait until they are asked for.
    let hidden_answer = answer.map(|submission| {
        view! {
            <details>
                <summary>{ANSWER}</summary>
                <Lines submission />
            </details>
        }
    });
    let strikes = (1..)
        .zip(strikes)
        .zip(earlier)
        .map(|((number, strike), earlier)| {
            view! { <StrikeBesideAnswer number strike earlier /> }
        });
    Either::Right(view! {
        <div class="module">
            <a class="entry" href=link data-module=kind.slug()>
                {picture}
                <span>
                    <b>{name} " " <small>{outcome}</small></b>
                </span>
            </a>
            {remark.map(|text| view! { <Note text /> })}
            <div class="row">{choices.collect_view()}</div>
            {hidden_answer}
            {strikes.collect_view()}
        </div>
    })
}

#[component]
pub(super) fn Note(#[prop(into)] text: String) -> impl IntoView {
    view! { <p class="note">{text}</p> }
}

#[component]
fn StrikeBesideAnswer(
    number: usize,
    strike: Strike,
    /// The puzzle, if the strike replaced it.
    earlier: Option<Link>,
) -> impl IntoView {
    let entered = (format!("Strike {number}: entered"), strike.submitted);
    let wanted = strike
        .wanted
        .map(|submission| (ANSWER.to_owned(), submission));
    let sides = [entered]
        .into_iter()
        .chain(wanted)
        .map(|(title, submission)| {
            view! {
                <div>
                    <h4>{title}</h4>
                    <Lines submission />
                </div>
            }
        });
    let earlier =
        earlier.map(|link| view! { " " <a href=link.to_string()>"Open that puzzle."</a> });
    view! { <div class="slip"><p>{strike.cause} {earlier}</p> {sides.collect_view()}</div> }
}

/// A submission as the read-back says it, and in its canonical form.
#[component]
fn Lines(submission: Submission) -> impl IntoView {
    let lines = submission
        .lines
        .into_iter()
        .map(|text| view! { <li>{text}</li> });
    let wrong_press = submission.wrong_press.map(|text| format!("{text} (wrong)"));
    view! {
        {submission.moment.map(|moment| view! { <p class="muted">{moment}</p> })}
        <ol>
            {lines.collect_view()}
            {wrong_press.map(|text| view! { <li class="wrong">{text}</li> })}
        </ol>
        <code>{submission.text}</code>
    }
}
