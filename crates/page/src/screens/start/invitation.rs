//! Opening a project from a link. Nothing is fetched until the person has seen from where, and agreed.

use crate::browser;
use crate::failure::Failure;
use crate::messages::t;
use crate::project::Project;
use crate::route::{Route, Screen};
use crate::widgets::{Alert, Attempt, Prompt};
use fieldtag_protocol::File;
use leptos::prelude::*;
use web_sys::Url;

#[component]
pub fn Invitation(address: String) -> impl IntoView {
    let (project, attempt) = (expect_context::<Project>(), Attempt::default());
    let url = Url::new_with_base(&address, &window().location().href().unwrap_or_default()).ok();
    let Some((host, address)) =
        url.filter(|url| ["https:", "http:"].contains(&url.protocol().as_str())).map(|url| (url.host(), url.href()))
    else {
        return view! { <h1>{t!("invitation")}</h1> <Alert failure=Some(Failure::Link(address)) /> }.into_any();
    };
    let shown = address.clone();
    let open = move |name: String| {
        let address = address.clone();
        attempt.run(async move {
            let bytes = browser::fetch(&address).await.ok_or_else(|| Failure::Link(address.clone()))?;
            Route::Project(
                project.receive(File { name: address, bytes: bytes.into() }, None, Some(&name)).await?,
                Screen::Ask,
            )
            .go();
            Ok(())
        });
    };
    view! {
        <div class="column narrow">
            <h1>{t!("invitation")}</h1>
            <p>{t!("invitation-from")} " " <strong dir="ltr">{host}</strong></p>
            <p class="note address" dir="ltr">{shown}</p>
            <p>{t!("invitation-about")}</p>
            <Prompt label=t!("your-name") action=t!("agree-and-start") attempt on_submit=open />
            <Alert failure=attempt.failure />
            <p><a href=Route::Start.href()>{t!("cancel")}</a></p>
        </div>
    }
    .into_any()
}
