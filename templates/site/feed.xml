<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>{{ id }}</id>
  <title>{{ campaign.title | xml_text }}</title>
  {% if description %}
  <subtitle>{{ description | xml_text }}</subtitle>
  {% endif %}
  <updated>{{ updated.isoformat() }}</updated>
  <author><name>{{ campaign.title | xml_text }}</name></author>
  <generator>camp</generator>
  <link rel="self" type="application/atom+xml" href="{{ (address('feed.xml') or link('feed.xml')) | xml_text }}"/>
  <link rel="alternate" type="text/html" href="{{ (address('index.html') or link('index.html')) | xml_text }}"/>
  {% for item in items %}
  <entry>
    <id>{{ item.id }}</id>
    <title>{{ item.title | xml_text }}</title>
    <updated>{{ item.updated.isoformat() }}</updated>
    {% if item.author %}
    <author><name>{{ item.author | xml_text }}</name></author>
    {% endif %}
    <link rel="alternate" type="text/html" href="{{ (address(item.path) or link(item.path)) | xml_text }}"/>
    <summary>{{ item.summary | xml_text }}</summary>
    {% if item.headlines %}
    <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><ul>
      {% for headline in item.headlines %}
      <li>{{ headline | xml_text }}</li>
      {% endfor %}
    </ul></div></content>
    {% endif %}
  </entry>
  {% endfor %}
</feed>
