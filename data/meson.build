data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml',
  c_name: 'adj_data',
)

subdir('desktop')
install_man('man/adjutant.1', 'man/adjutant-cli.1')
