//! Fieldtag's page. It shows and stores; all computing is the workers'.

mod app;
mod browser;
mod failure;
mod import;
mod messages;
mod preferences;
mod project;
mod route;
mod screens;
mod widgets;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(app::App);
}
