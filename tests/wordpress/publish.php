<?php
// Saves a post as the block editor does, through the REST API, and prints its address.
require __DIR__ . '/load.php';

wp_set_current_user(get_user_by('login', $argv[1])->ID);
$request = new WP_REST_Request('POST', '/wp/v2/posts');
$request->set_body_params(['title' => 'A post', 'status' => 'publish', 'content' => $argv[2]]);
echo rest_do_request($request)->get_data()['link'];
