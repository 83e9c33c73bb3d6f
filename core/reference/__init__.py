"""Reference collection: forms to label, and the merge of what comes back."""
