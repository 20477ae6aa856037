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
    <file>due-view.ui</file>
    <file>game-view.ui</file>
    <file>log-page.ui</file>
    <file>log-row.ui</file>
    <file>new-game-page.ui</file>
    <file>outcome-view.ui</file>
    <file>results-view.ui</file>
    <file>roster-row.ui</file>
    <file>roster-view.ui</file>
    <file>rules-window.ui</file>
    <file>shortcuts.ui</file>
    <file>start-page.ui</file>
    <file>table-page.ui</file>
    <file>unit-card.ui</file>
    <file>who-window.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/adjutant/Adjutant">
    <file>icons/scalable/actions/adjutant-table-symbolic.svg</file>
    <file>icons/scalable/apps/org.adjutant.Adjutant.svg</file>
  </gresource>
</gresources>
