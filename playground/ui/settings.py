"""The sidebar: where replies come from, and which tools there are."""

import streamlit as st

from playground.errors import BadInput
from playground.i18n import _
from playground.models.endpoint import Endpoint
from playground.ui import launch
from playground.ui.problem import show_problem
from playground.ui.visit import Visit


def settings(visit: Visit, busy: bool) -> None:
    st.subheader(_("Use another model"), anchor=False)
    st.caption(
        _(
            "Send the ReAct and native lanes to any OpenAI-compatible endpoint. The constrained "
            "lane needs logits, so it stays on the local model. Leave the address empty to run "
            "everything here."
        )
    )
    given = launch.current.setup.endpoint
    with st.form("endpoint", border=False):
        url = st.text_input(
            _("Address"),
            given.base_url if given else "",
            key="base-url",
            placeholder="http://localhost:11434/v1",
            persist_state="session",
        ).strip()
        model = st.text_input(
            _("Model name"), given.model if given else "", key="model", persist_state="session"
        ).strip()
        key = st.text_input(
            _("API key, if it needs one"),
            key="api-key",
            type="password",
            autocomplete="off",
            persist_state="session",
        ).strip()
        if st.form_submit_button(_("Apply"), key="apply", disabled=busy):
            if given and url == given.base_url:  # the environment's key is for this address alone
                key = key or given.key
            try:
                visit.endpoint = Endpoint(url, model, key) if url else None
            except BadInput as error:
                show_problem(error.text)
    if endpoint := visit.endpoint:
        st.text(
            _(
                "The next question goes to {model} at {url}.",
                model=endpoint.model,
                url=endpoint.base_url,
            )
        )
    else:
        st.text(
            _("The next question goes to {model} on this machine.", model=visit.setup.local_name)
        )

    st.subheader(_("Tools"), anchor=False)
    for tool in visit.setup.tools.values():
        st.text(f"{tool.name}({', '.join(tool.parameters['properties'])})\n{tool.description}")
    st.caption(_("Start the app with `--tools FILE.py` to use your own."))
