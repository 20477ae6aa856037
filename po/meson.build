# `ninja adjutant-pot` extracts the text. The rules in its/ say which parts of the files in data/ are text.
i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--keyword=NP_:1,2', '--add-comments=Translators:'],
  data_dirs: '.',
)
