<?php
// For PHP's own web server, which sends scripts, styles and fonts itself when this returns false.
if (parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH) !== '/') {
    return false;
}
define('WP_USE_THEMES', true);
require __DIR__ . '/load.php';
wp();
require ABSPATH . WPINC . '/template-loader.php';
