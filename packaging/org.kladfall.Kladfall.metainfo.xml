<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kladfall.Kladfall</id>
  <name>Kladfall</name>
  <summary>Hunt treasure through bricks that regrow and blocks that crumble</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Run and climb through arenas of ladders, water and guards. Shoot through bricks that break a
      quarter at a time and grow back, and send a flying robot to grind physics blocks to rubble.
    </p>
    <ul>
      <li>A campaign of demolition in five chapters, with side rooms and levels for two players</li>
      <li>Co-op on one machine, or for up to four over a network</li>
      <li>Rewind, replays and a sandbox</li>
      <li>A level editor, with a solver that proves a level can be won</li>
      <li>Packs of levels to send to friends</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.kladfall.Kladfall.desktop</launchable>
  <provides>
    <binary>kladfall</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-bloodshed">mild</content_attribute>
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
