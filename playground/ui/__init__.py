"""The Streamlit app: a view of traces, and the controls that start runs."""
