//! A text of any length. Only the blocks near the screen exist; empty space stands for the rest.

use super::Cursor;
use crate::screens::interlinear::{rows, sentence, stack};
use crate::widgets::direction;
use fieldtag_corpus::TextId;
use fieldtag_protocol::Line;
use leptos::{ev, html, prelude::*};
use std::ops::Range;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

/// Pixels kept ready above and below the screen.
const MARGIN: f64 = 500.0;
/// A block's height until it has been seen.
const USUAL_HEIGHT: f64 = 520.0;
/// Firefox lays out no more than 17 million pixels.
const TALLEST: f64 = 8e6;

#[component]
pub fn Blocks(cursor: Cursor, text: TextId, right_to_left: bool) -> impl IntoView {
    let starts = cursor.project.watch(move || fieldtag_protocol::Blocks { text });
    let starts = Memo::new(move |_| starts.get().unwrap_or_default());
    let (heights, shown, frame) = (RwSignal::new(Vec::<f64>::new()), RwSignal::new(0..0), NodeRef::<html::Div>::new());
    // Set while the cursor's word is yet to be scrolled to. Until then its block stays.
    let is_following = RwSignal::new(true);
    let cursor_block = move || starts.read().partition_point(|&start| start <= cursor.position.get()).saturating_sub(1);
    let place_window = move || {
        let Some(top) = frame.try_get_untracked().flatten().map(|frame| -frame.get_bounding_client_rect().top()) else {
            return;
        };
        let screen = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
        let block_at = |offset: f64| {
            let mut bottom = 0.0;
            heights
                .read_untracked()
                .iter()
                .take_while(|height| {
                    bottom += **height;
                    bottom < offset
                })
                .count()
        };
        let wanted = block_at(top - MARGIN)..(block_at(top + screen + MARGIN) + 1).min(heights.read_untracked().len());
        if !is_following.get_untracked() && shown.get_untracked() != wanted {
            shown.set(wanted);
        }
    };
    Effect::new(move || {
        let blocks = starts.read().len().saturating_sub(1);
        heights.write().resize(blocks, USUAL_HEIGHT.min(TALLEST / blocks as f64));
    });
    Effect::new(move || {
        let (block, blocks) = (cursor_block(), starts.read().len().saturating_sub(1));
        is_following.set(true);
        if !shown.get_untracked().contains(&block) {
            shown.set(block.saturating_sub(1)..(block + 2).min(blocks));
        }
    });
    Effect::new(move || {
        let is_whole = shown.get().all(|block| {
            starts
                .read()
                .get(block)
                .is_none_or(|start| cursor.loaded.read().get(start).is_some_and(|lines| !lines.is_empty()))
        });
        if is_following.get() && is_whole && cursor.word.read().is_some() {
            request_animation_frame(move || {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                document()
                    .query_selector(".word[aria-current]")
                    .ok()
                    .flatten()
                    .inspect(|word| word.scroll_into_view_with_scroll_into_view_options(&options));
                is_following.try_set(false);
                place_window();
            });
        }
    });
    let listeners = [
        window_event_listener(ev::scroll, move |_| place_window()),
        window_event_listener(ev::resize, move |_| place_window()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    let space =
        move |blocks: Range<usize>| format!("{}px", heights.read().get(blocks).unwrap_or_default().iter().sum::<f64>());
    let each = move || {
        shown
            .get()
            .filter_map(|block| Some((block, *starts.read().get(block)?..*starts.read().get(block + 1)?)))
            .collect::<Vec<_>>()
    };
    let measured = move |block: usize, height: f64| {
        heights.try_update(|heights| heights.get_mut(block).map(|known| *known = height));
        place_window();
    };
    view! {
        <div class="interlinear whole" dir=direction(right_to_left) node_ref=frame>
            <div class="space" style:height=move || space(0..shown.get().start) />
            <For each key=|(_, words)| words.clone() let((block, words))>
                <Block cursor words height=heights.read_untracked().get(block).copied().unwrap_or(0.0) on_measure=move |height| measured(block, height) />
            </For>
            <div class="space" style:height=move || space(shown.get().end..heights.read().len()) />
        </div>
    }
}

#[component]
fn Block(cursor: Cursor, words: Range<usize>, height: f64, on_measure: impl Fn(f64) + Copy + 'static) -> impl IntoView {
    let (lines, frame) = (cursor.load(words), NodeRef::<html::Div>::new());
    Effect::new(move || {
        if !lines.read().is_empty() {
            request_animation_frame(move || {
                frame
                    .try_get_untracked()
                    .flatten()
                    .into_iter()
                    .for_each(|frame| on_measure(frame.get_bounding_client_rect().height()))
            });
        }
    });
    let show = move |line: &Line| {
        let rows = rows(&line.words);
        let word = |word: &fieldtag_protocol::Shown| {
            let position = word.position;
            let is_current = move || (cursor.position.get() == position).then_some("true");
            // The arrow keys move among the words, so that Tab need not pass through a million.
            view! {
                <button class="word" tabindex="-1" aria-current=is_current on:mousedown=crate::widgets::keep_focus on:click=move |_| cursor.go(position)>
                    {stack(word, rows)}
                </button>
            }
        };
        sentence(line, line.words.iter().map(word).collect_view())
    };
    view! {
        <div node_ref=frame style:min-height=move || format!("{}px", if lines.read().is_empty() { height } else { 0.0 })>
            {move || lines.read().iter().map(show).collect_view()}
        </div>
    }
}
