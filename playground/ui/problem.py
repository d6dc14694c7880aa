"""An error message on the page."""

import html

import streamlit as st

from playground.i18n import Text


def show_problem(text: Text) -> None:
    """Not `st.error`, which would read the names and addresses that we quote as Markdown."""
    st.html(f'<div class="problem" role="alert">{html.escape(str(text))}</div>')
