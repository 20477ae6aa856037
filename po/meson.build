# build-aux/messages extracts the text. The rules in its/ say which parts of the files in data/ are text.
catalogues = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--keyword=NP_:1,2', '--add-comments=Translators:'],
  data_dirs: '.',
)[0]
