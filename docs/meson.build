# The manual is whatever the README's tables list, with the pictures that those pages show. The developers' pages
# are in a plain list there, which keeps them out of the help. They are still installed, for the README's links.
fs = import('fs')
manual_pages = []
manual_pictures = []
developer_pages = []
foreach line : fs.read('../README.md').split('\n')
  if line.startswith('| [') and line.split('|')[1].contains('](docs/')
    page = line.split('](docs/')[1].split(')')[0]
    manual_pages += page
    foreach piece : fs.read(page).split('](')
      picture = piece.split(')')[0]
      if picture.startswith('screenshots/') and picture not in manual_pictures
        manual_pictures += picture
      endif
    endforeach
  elif line.startswith('- [') and line.contains('](docs/')
    developer_pages += line.split('](docs/')[1].split(')')[0]
  endif
endforeach

listing = []
foreach file : manual_pages + manual_pictures
  listing += '<file>docs/@0@</file>'.format(file)
endforeach
manual_resources = gnome.compile_resources('manual-resources',
  configure_file(input: 'manual.gresource.xml.in', output: '@BASENAME@', configuration: {'FILES': '\n'.join(listing)}),
  source_dir: '..',
  c_name: 'adj_manual',
)

doc_dir = get_option('datadir') / 'doc' / meson.project_name()
install_data('../README.md', '../LICENSE', install_dir: doc_dir)
install_data(manual_pages, developer_pages, install_dir: doc_dir / 'docs')
install_data(manual_pictures, 'screenshots/table.png', install_dir: doc_dir / 'docs/screenshots')
