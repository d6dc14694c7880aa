"""Presenter mode, which every component asks about."""

import streamlit as st


def presenting() -> bool:
    """Only these two pages have it."""
    page = st.session_state.get("page")
    return bool(st.session_state.get("present") and page and page.url_path in ("", "course"))
