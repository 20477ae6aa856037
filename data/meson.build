data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml',
  c_name: 'adj_data',
)

install_data(app_id + '.desktop', install_dir: get_option('datadir') / 'applications')
