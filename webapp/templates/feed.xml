<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ language().tag }}">
  <title>{{ branding.name }}</title>
  <subtitle>{{ phrase("Daily puzzles, every one proved") }}</subtitle>
  <id>{{ absolute_url(url_for("days.home")) }}</id>
  <link href="{{ absolute_url(url_for('days.home')) }}"/>
  <link rel="self" href="{{ absolute_url(url_for('discovery.feed')) }}"/>
  <author><name>{{ branding.name }}</name></author>
  <updated>{{ today }}T00:00:00Z</updated>
  {%- for day, puzzle in entries %}
  {%- set link = absolute_url(url_for("play.daily", date=day, game=puzzle.game)) %}
  <entry>
    <title>{{ phrase("{game}, {date}: {title}", game=games[puzzle.game].title, date=day | long_date, title=puzzle.title_phrase()) }}</title>
    <id>{{ link }}</id>
    <link href="{{ link }}"/>
    <updated>{{ day }}T00:00:00Z</updated>
    {%- if puzzle.author %}
    <author><name>{{ puzzle.author }}</name></author>
    {%- endif %}
    <category term="{{ puzzle.difficulty }}"/>
    <summary>{{ puzzle.task_phrase() }}</summary>
    <content type="xhtml">
      <div xmlns="http://www.w3.org/1999/xhtml">
        <a href="{{ link }}"><img src="{{ absolute_url(url_for('previews.preview', id=puzzle.id)) }}" width="600" alt="{{ puzzle.task_phrase() }}"/></a>
        {%- if puzzle.byline.line() %}
        <p>{{ puzzle.byline.line() }}</p>
        {%- endif %}
      </div>
    </content>
  </entry>
  {%- endfor %}
</feed>
