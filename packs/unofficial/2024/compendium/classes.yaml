# It has no new form, and takes a background as any hero of 2024 does.
- {name: Artificer, class: artificer, usual_background: sage}
