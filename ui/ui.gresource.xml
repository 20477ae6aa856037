<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/adjutant/Adjutant/ui">
    <file>style.css</file>
  </gresource>
</gresources>
