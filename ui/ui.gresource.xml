<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/adjutant/Adjutant/ui">
    <file>order.css</file>
    <file>order/chooser.ui</file>
    <file>order/order-form.ui</file>
    <file>order/order-line.ui</file>
    <file>order/order-panel.ui</file>
    <file>order/prompt-view.ui</file>
    <file>order/result-view.ui</file>
    <file>order/situation.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
