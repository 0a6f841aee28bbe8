<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dapple">
    <comment>Dapple scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="dapple"/>
    <glob pattern="*.dapple"/>
  </mime-type>
</mime-info>
