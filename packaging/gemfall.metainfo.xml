<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must be a reversed domain name. Gemfall has none, so it uses the reserved .invalid. -->
  <id>invalid.gemfall.Gemfall</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>Gemfall</name>
  <summary>Match gems in a fair, offline puzzle game</summary>
  <summary xml:lang="zh-CN">公平的离线宝石三消游戏</summary>
  <developer_name>The Gemfall authors</developer_name>
  <description>
    <p>Swap gems to line up three or more in Classic, Zen, Timed and Daily games, in a run of 20 floors with charms to pick, or in a 96-level Journey in which every deal can be won. There are 100 puzzles with no luck in them, and a coach reviews your games.</p>
    <p xml:lang="zh-CN">交换宝石，让三颗或更多同色宝石连成一线。有经典、禅意、限时和每日模式，还有 96 关的旅程，旅程的每一局都有办法过关。教练会为你复盘。</p>
    <p>Gemfall plays with a mouse, touch, a keyboard, a gamepad or a screen reader, in ten languages. It has no ads or lives, and never uses the network.</p>
    <p xml:lang="zh-CN">支持鼠标、触屏、键盘和手柄，提供英文和简体中文界面。没有广告，没有体力限制，从不联网。</p>
  </description>
  <launchable type="desktop-id">gemfall.desktop</launchable>
  <provides>
    <binary>gemfall</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>touch</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang>de</lang>
    <lang>en</lang>
    <lang>es</lang>
    <lang>fr</lang>
    <lang>ja</lang>
    <lang>ko</lang>
    <lang>pt_BR</lang>
    <lang>ru</lang>
    <lang>zh_CN</lang>
    <lang>zh_TW</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
