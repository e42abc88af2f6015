"""The menu for whatever is under the cursor."""
