test('files', find_program('check'),
  args: [meson.project_build_root(), get_option('prefix')],
  depends: [adjutant, adjutant_cli, desktop_file, metainfo_file, mime_file, catalogues[0]],
  suite: 'installed',
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)
