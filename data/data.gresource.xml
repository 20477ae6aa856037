<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/adjutant/Adjutant/data">
    <file>rules/adf.xml</file>
    <file>rules/cwb.xml</file>
    <file>rules/portable.xml</file>
    <file>rules/snb3.xml</file>
    <file>scenarios/brickyard.xml</file>
    <file>scenarios/first-bull-run.xml</file>
    <file>scenarios/gettysburg-first-day.xml</file>
    <file>scenarios/mcphersons-ridge.xml</file>
  </gresource>
</gresources>
