<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexaldry-save">
    <comment>Hexaldry save</comment>
    <icon name="hexaldry"/>
    <glob pattern="*.hexsave"/>
  </mime-type>
  <mime-type type="application/x-hexaldry-replay">
    <comment>Hexaldry replay</comment>
    <icon name="hexaldry"/>
    <glob pattern="*.hexreplay"/>
  </mime-type>
</mime-info>
