<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="?,?,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="image">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="2" name="ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="around/shape" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="around/shape">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="around/zero" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="around/zero" />
			</output>
		</layer>
		<layer id="9" name="Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="10" name="around/y_from" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_from" />
			</output>
		</layer>
		<layer id="11" name="around/one" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="around/one" />
			</output>
		</layer>
		<layer id="12" name="around/y_last" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_last" />
			</output>
		</layer>
		<layer id="13" name="around/shape_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/shape_d">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="around/size" type="Const" version="opset1">
			<data element_type="f64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="FP64" names="around/size" />
			</output>
		</layer>
		<layer id="15" name="around/first" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="around/first">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="17" name="around/tall" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP64" names="around/tall">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="around/second" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="around/second">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="20" name="around/wide" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP64" names="around/wide">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="around/longest" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/longest">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="around/ratio" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP64" />
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/ratio">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="around/exact" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/exact">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="around/rounded" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/rounded">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="around/whole" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/whole">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="around/scaled" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/scaled">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="28" name="around/y_to" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_to" />
			</output>
		</layer>
		<layer id="29" name="around/y_index" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_index">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="around/y_index_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/y_index_d">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="around/half" type="Const" version="opset1">
			<data element_type="f64" shape="" offset="32" size="8" />
			<output>
				<port id="0" precision="FP64" names="around/half" />
			</output>
		</layer>
		<layer id="32" name="around/y_centre" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/y_centre">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="around/y_from_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP64" names="around/y_from_d" />
			</output>
		</layer>
		<layer id="34" name="around/y_to_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP64" names="around/y_to_d" />
			</output>
		</layer>
		<layer id="35" name="around/y_step" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP64" />
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/y_step" />
			</output>
		</layer>
		<layer id="36" name="around/y_moved" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/y_moved">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="around/y_place_d" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/y_place_d">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="around/y_place" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_place">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="around/y_floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_floor">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="around/y_low" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/y_low">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Maximum_56" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="around/y_i0" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_i0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Constant_93" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="44" name="around/row0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/row0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_60" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="46" name="around/x_from" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_from" />
			</output>
		</layer>
		<layer id="47" name="around/x_last" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_last" />
			</output>
		</layer>
		<layer id="48" name="Constant_62" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="49" name="around/x_to" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_to" />
			</output>
		</layer>
		<layer id="50" name="around/x_index" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_index">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="around/x_index_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/x_index_d">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="around/x_centre" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/x_centre">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="around/x_from_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP64" names="around/x_from_d" />
			</output>
		</layer>
		<layer id="54" name="around/x_to_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP64" names="around/x_to_d" />
			</output>
		</layer>
		<layer id="55" name="around/x_step" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP64" />
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/x_step" />
			</output>
		</layer>
		<layer id="56" name="around/x_moved" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/x_moved">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="around/x_place_d" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/x_place_d">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="around/x_place" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_place">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="around/x_floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_floor">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="around/x_low" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/x_low">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Maximum_89" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="around/x_i0" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_i0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_95" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="64" name="around/left0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/left0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="around/left0_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/left0_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="around/unit" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="40" size="4" />
			<output>
				<port id="0" precision="I32" names="around/unit" />
			</output>
		</layer>
		<layer id="67" name="around/x_share" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/x_share">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="around/unit_f" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/unit_f" />
			</output>
		</layer>
		<layer id="69" name="around/x_fixed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/x_fixed">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="around/x_round" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_round">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="around/x_flat" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/x_flat">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="around/x_layout" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="48" size="16" />
			<output>
				<port id="0" precision="I64" names="around/x_layout">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="around/x_w1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/x_w1">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="around/x_w0" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/x_w0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="around/left0_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/left0_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="around/x_high" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_high">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Maximum_91" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="around/x_i1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_i1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Constant_97" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="80" name="around/right0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/right0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="around/right0_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/right0_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="around/right0_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/right0_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="around/across0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/across0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="around/c16" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="64" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c16" />
			</output>
		</layer>
		<layer id="85" name="around/short0" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/short0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="around/y_share" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/y_share">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="around/y_fixed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/y_fixed">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="around/y_round" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_round">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="around/y_flat" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/y_flat">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="around/y_layout" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="72" size="24" />
			<output>
				<port id="0" precision="I64" names="around/y_layout">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="around/y_w1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/y_w1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="around/y_w0" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/y_w0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="around/down0" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/down0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="around/c65536" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="96" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c65536" />
			</output>
		</layer>
		<layer id="95" name="around/part0" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/part0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="around/y_high" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_high">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Maximum_58" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="around/y_i1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_i1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_109" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="100" name="around/row1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/row1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Constant_111" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="102" name="around/left1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/left1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="around/left1_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/left1_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="around/left1_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/left1_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_113" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="106" name="around/right1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/right1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="around/right1_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/right1_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="around/right1_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/right1_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="around/across1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/across1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="around/short1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/short1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="around/down1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/down1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="around/part1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/part1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="around/parts" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/parts">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="around/c2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="100" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c2" />
			</output>
		</layer>
		<layer id="115" name="around/nudged" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/nudged">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="around/c4" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="104" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c4" />
			</output>
		</layer>
		<layer id="117" name="around/levels" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/levels">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="around/resized" type="Convert" version="opset1">
			<data destination_type="u8" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="U8" names="around/resized">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="around/before" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="112" size="24" />
			<output>
				<port id="0" precision="I64" names="around/before">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="around/scaled_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/scaled_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="around/stride" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/stride" />
			</output>
		</layer>
		<layer id="122" name="around/cells" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/cells">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="around/whole_cells" type="Ceiling" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/whole_cells">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="around/full" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/full">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="around/after_f" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/after_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="around/after" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/after">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="around/pads" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="around/pads">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_139" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="129" name="Split_140" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="around/grey" type="Const" version="opset1">
			<data element_type="u8" shape="" offset="140" size="1" />
			<output>
				<port id="0" precision="U8" names="around/grey" />
			</output>
		</layer>
		<layer id="131" name="around/padded" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="U8" />
			</input>
			<output>
				<port id="4" precision="U8" names="around/padded">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="around/fitted_pixels" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="fitted_pixels">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Constant_151" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="144" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="/Transpose_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="model.backbone.stages.0.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 3, 3, 3" offset="176" size="864" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.0.0.conv.weight">
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="/backbone/stages.0/stages.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="model.backbone.stages.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="1040" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.0.0.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_159" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="ShapeOf_165" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="ShapeOf_157" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="ShapeOf_158" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Subtract_161" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Broadcast_162" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Concat_166" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Reshape_167" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="/backbone/stages.0/stages.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.0/stages.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="/backbone/stages.0/stages.0.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.0/stages.0.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="model.backbone.stages.1.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="1072" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.1.0.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="/backbone/stages.1/stages.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="model.backbone.stages.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="3376" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.1.0.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_175" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="ShapeOf_181" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="ShapeOf_173" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="ShapeOf_174" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Constant_176" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Subtract_177" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Broadcast_178" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Concat_182" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Reshape_183" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="/backbone/stages.1/stages.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="/backbone/stages.1/stages.1.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.1/stages.1.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="model.backbone.stages.2.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="3408" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.2.0.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="/backbone/stages.2/stages.2.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="model.backbone.stages.2.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="5712" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.2.0.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_191" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="ShapeOf_197" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="ShapeOf_189" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="ShapeOf_190" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Constant_192" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Subtract_193" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Broadcast_194" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Concat_198" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Reshape_199" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="/backbone/stages.2/stages.2.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="/backbone/stages.2/stages.2.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="model.backbone.stages.3.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="5744" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.0.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="/backbone/stages.3/stages.3.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="model.backbone.stages.3.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="8048" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.0.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Constant_207" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="ShapeOf_213" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="ShapeOf_205" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="ShapeOf_206" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_208" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Subtract_209" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Broadcast_210" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Concat_214" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Reshape_215" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="/backbone/stages.3/stages.3.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="/backbone/stages.3/stages.3.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="model.backbone.stages.4.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="8080" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.0.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="/backbone/stages.4/stages.4.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="model.backbone.stages.4.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="10384" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.0.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Constant_223" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="ShapeOf_229" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="ShapeOf_221" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="ShapeOf_222" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_224" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Subtract_225" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Broadcast_226" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Concat_230" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Reshape_231" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="/backbone/stages.4/stages.4.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="/backbone/stages.4/stages.4.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="model.neck.laterals.1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 1, 1" offset="10416" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.neck.laterals.1.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/neck/laterals.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="model.neck.laterals.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="10672" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.neck.laterals.1.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Constant_239" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="ShapeOf_245" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="ShapeOf_237" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="ShapeOf_238" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_240" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Subtract_241" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Broadcast_242" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Concat_246" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Reshape_247" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="/neck/laterals.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/laterals.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="/neck/laterals.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/laterals.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="/neck/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="10704" size="16" />
			<output>
				<port id="0" precision="FP32" names="/neck/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="/neck/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Resize_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="/neck/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Add_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="model.neck.merges.1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="10720" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.neck.merges.1.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/neck/merges.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="model.neck.merges.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="13024" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.neck.merges.1.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Constant_259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="ShapeOf_265" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="ShapeOf_257" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="ShapeOf_258" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Constant_260" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Subtract_261" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Broadcast_262" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Concat_266" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Reshape_267" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="/neck/merges.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/merges.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="/neck/merges.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/merges.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="model.neck.laterals.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 1, 1" offset="13056" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.neck.laterals.0.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/neck/laterals.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="model.neck.laterals.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="13312" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.neck.laterals.0.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Constant_275" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="ShapeOf_281" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="ShapeOf_273" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="ShapeOf_274" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_276" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Subtract_277" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Broadcast_278" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Concat_282" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Reshape_283" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="/neck/laterals.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/laterals.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/neck/laterals.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/laterals.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/neck/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="10704" size="16" />
			<output>
				<port id="0" precision="FP32" names="/neck/Constant_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/neck/Resize_1" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Resize_1_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/neck/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Add_1_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="model.neck.merges.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="13344" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.neck.merges.0.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="/neck/merges.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="model.neck.merges.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="15648" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.neck.merges.0.conv.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Constant_295" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="ShapeOf_301" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="ShapeOf_293" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="ShapeOf_294" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_296" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Subtract_297" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Broadcast_298" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Concat_302" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Reshape_303" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="/neck/merges.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/merges.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/neck/merges.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/merges.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="model.bbox_head.towers.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 8, 1, 1" offset="15680" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.towers.0.conv.weight">
					<dim>16</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="/bbox_head/towers.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="model.bbox_head.towers.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="16192" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.towers.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_311" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="ShapeOf_317" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="ShapeOf_309" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="ShapeOf_310" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Constant_312" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Subtract_313" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Broadcast_314" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Concat_318" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Reshape_319" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="/bbox_head/towers.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/towers.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="/bbox_head/towers.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/bbox_head/towers.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="model.bbox_head.box_outputs.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="16256" size="1024" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.box_outputs.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="/bbox_head/box_outputs.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="model.bbox_head.box_outputs.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="17280" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.box_outputs.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Constant_343" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="ShapeOf_349" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="ShapeOf_341" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="ShapeOf_342" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_344" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Subtract_345" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Broadcast_346" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Concat_350" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Reshape_351" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="/bbox_head/box_outputs.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/box_outputs.0/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="17344" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="297" name="Constant_404" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="298" name="/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="299" name="/Cast_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_2_output_0" />
			</output>
		</layer>
		<layer id="300" name="/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_5_output_0" />
			</output>
		</layer>
		<layer id="301" name="/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="309" name="/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="311" name="Constant_400" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="312" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_output_0" />
			</output>
		</layer>
		<layer id="313" name="/Cast_1" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_1_output_0" />
			</output>
		</layer>
		<layer id="314" name="/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="315" name="/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0" />
			</output>
		</layer>
		<layer id="324" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 2" offset="17360" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_13_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="/Expand_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_15_output_0" />
			</output>
		</layer>
		<layer id="335" name="/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 2, 1" offset="17360" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="/Constant_17" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/Concat_3" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/Constant_18" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="17376" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_18_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_4_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/Cast_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_4_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/Constant_22" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17392" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_22_output_0" />
			</output>
		</layer>
		<layer id="346" name="/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_2_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_466" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="17400" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="/Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_19_output_0" />
			</output>
		</layer>
		<layer id="351" name="Constant_470" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="352" name="/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="353" name="Constant_164" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_137">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="/Constant_20" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17432" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_4_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="/Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="/Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="/Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/Constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/Constant_27" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17440" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_27_output_0" />
			</output>
		</layer>
		<layer id="367" name="/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="/Constant_32" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17444" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_32_output_0" />
			</output>
		</layer>
		<layer id="369" name="Constant_497" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="370" name="/Constant_29" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_29_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="/Constant_30" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17456" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_30_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/Constant_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_31_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/Constant_28" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Maximum_498" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Clip_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Exp_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="/Constant_33" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17464" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_33_output_0" />
			</output>
		</layer>
		<layer id="379" name="/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="/Concat_5" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="/Constant_38" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_38_output_0" />
			</output>
		</layer>
		<layer id="384" name="model.bbox_head.towers.1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 8, 1, 1" offset="17468" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.towers.1.conv.weight">
					<dim>16</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="/bbox_head/towers.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="model.bbox_head.towers.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="17980" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.towers.1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Constant_327" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="ShapeOf_333" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="ShapeOf_325" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="ShapeOf_326" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_328" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Subtract_329" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Broadcast_330" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Concat_334" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Reshape_335" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="/bbox_head/towers.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/towers.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="/bbox_head/towers.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/bbox_head/towers.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="model.bbox_head.box_outputs.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 16, 1, 1" offset="18044" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.box_outputs.1.weight">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="/bbox_head/box_outputs.1/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="model.bbox_head.box_outputs.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="18300" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.box_outputs.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_358" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="ShapeOf_364" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="ShapeOf_356" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="ShapeOf_357" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Constant_359" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Subtract_360" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Broadcast_361" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Concat_365" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Reshape_366" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/bbox_head/box_outputs.1/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/box_outputs.1/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="/Shape_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/Constant_35" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="17344" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_35_output_0" />
			</output>
		</layer>
		<layer id="413" name="Constant_512" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="414" name="/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_4_output_0" />
			</output>
		</layer>
		<layer id="415" name="/Cast_6" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_6_output_0" />
			</output>
		</layer>
		<layer id="416" name="/Constant_39" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_39_output_0" />
			</output>
		</layer>
		<layer id="417" name="/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/Constant_41" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_41_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/Constant_45" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_45_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="/Shape_8" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_8_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="/Constant_36" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_36_output_0" />
			</output>
		</layer>
		<layer id="425" name="/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_5_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="/Constant_34" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_34_output_0" />
			</output>
		</layer>
		<layer id="427" name="Constant_508" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="428" name="/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="429" name="/Cast_5" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_5_output_0" />
			</output>
		</layer>
		<layer id="430" name="/Constant_37" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_37_output_0" />
			</output>
		</layer>
		<layer id="431" name="/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="/Constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_40_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="/Shape_7" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="/Constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_42_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/Constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_43_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="/Concat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/Constant_47" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_47_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="/Expand_7" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_48_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/Constant_44" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="/Concat_7" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_7_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_8_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="/Constant_46" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_46_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="/Expand_6" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="/Constant_49" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_49_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/Concat_9" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="/Constant_50" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="17376" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_50_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_10_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="/Cast_8" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_8_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="/Constant_54" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17392" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_54_output_0" />
			</output>
		</layer>
		<layer id="458" name="/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_7_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Constant_570" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="17400" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="/Shape_9" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_9_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="/Constant_51" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_51_output_0" />
			</output>
		</layer>
		<layer id="463" name="Constant_574" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="464" name="/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_5_output_0" />
			</output>
		</layer>
		<layer id="465" name="Constant_243" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_239">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/Constant_52" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_52_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="/Constant_53" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17432" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_53_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_10_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_11_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="/Cast_7" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_7_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="/Constant_56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_56_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="/Constant_57" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_57_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="/Constant_58" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_58_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="/Constant_55" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_55_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_8_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/Constant_59" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="18316" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_59_output_0" />
			</output>
		</layer>
		<layer id="479" name="/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/Constant_64" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17444" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_64_output_0" />
			</output>
		</layer>
		<layer id="481" name="Constant_601" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="482" name="/Constant_61" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_61_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="/Constant_62" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17456" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_62_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="/Constant_63" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_63_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="/Constant_60" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_60_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Maximum_602" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="/Clip_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Clip_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="/Exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Exp_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="/Constant_65" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_65_output_0" />
			</output>
		</layer>
		<layer id="491" name="/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="/Concat_11" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_11_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="/Concat_14" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_boxes">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="model.bbox_head.class_outputs.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="40, 16, 1, 1" offset="18320" size="2560" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.class_outputs.0.weight">
					<dim>40</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/bbox_head/class_outputs.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="model.bbox_head.class_outputs.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="40" offset="20880" size="160" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.class_outputs.0.bias">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Constant_373" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="ShapeOf_379" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="ShapeOf_371" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="ShapeOf_372" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Constant_374" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Subtract_375" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Broadcast_376" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Concat_380" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Reshape_381" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="/bbox_head/class_outputs.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/class_outputs.0/Conv_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_610" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="17400" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="/Shape_10" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_10_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="/Constant_66" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_66_output_0" />
			</output>
		</layer>
		<layer id="513" name="Constant_614" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="514" name="/Gather_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_6_output_0" />
			</output>
		</layer>
		<layer id="515" name="Constant_278" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_287">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/Constant_67" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_67_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="/Constant_68" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="21040" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_68_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="/Concat_12" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_12_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_12_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/Cast_9" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="model.bbox_head.class_outputs.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="10, 16, 1, 1" offset="21048" size="640" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.class_outputs.1.weight">
					<dim>10</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/bbox_head/class_outputs.1/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="model.bbox_head.class_outputs.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="10" offset="21688" size="40" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.class_outputs.1.bias">
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Constant_388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="ShapeOf_394" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="ShapeOf_386" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="ShapeOf_387" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Constant_389" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Subtract_390" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Broadcast_391" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Concat_395" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Reshape_396" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/bbox_head/class_outputs.1/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/class_outputs.1/Conv_output_0">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Constant_624" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="17400" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/Shape_11" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_11_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/Constant_69" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_69_output_0" />
			</output>
		</layer>
		<layer id="540" name="Constant_628" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="541" name="/Gather_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_7_output_0" />
			</output>
		</layer>
		<layer id="542" name="Constant_290" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_301">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="/Constant_70" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_70_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/Constant_71" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="21040" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_71_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_13_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_13_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/Cast_10" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_10_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/Sigmoid_1" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/Concat_15" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_scores">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_640" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="21728" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="around/by_class" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/by_class">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="around/eligible" type="Identity" version="opset16">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/eligible">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Constant_646" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="21752" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="555" name="Constant_647" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="21760" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="556" name="Constant_648" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="21764" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="557" name="around/picks" type="NonMaxSuppression" version="opset9">
			<data box_encoding="corner" sort_result_descending="false" output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="I64" names="around/picks">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="7" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="around/picked" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/picked">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="around/found" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/found">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="around/max_det" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="21752" size="8" />
			<output>
				<port id="0" precision="I64" names="around/max_det">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="around/wanted" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/wanted">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Constant_653" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Squeeze_654" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="564" name="around/top_scores" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/top_scores">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" names="around/order">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_720" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="566" name="around/top" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/top">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="Constant_722" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="568" name="around/top_labels" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/top_labels">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="around/candidates" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/candidates">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="around/two" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="around/two" />
			</output>
		</layer>
		<layer id="571" name="Constant_725" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="572" name="around/rows" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/rows">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_728" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="574" name="around/kept" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="around/column" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/column">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Constant_747" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="577" name="around/kept_start" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_start">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" names="around/kept_end">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="around/class_scores" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/class_scores">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="around/highest" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/highest">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="around/vote_score" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="21768" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/vote_score" />
			</output>
		</layer>
		<layer id="581" name="around/passes" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/passes">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="NonZero_736" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Constant_735" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="584" name="Squeeze_737" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_734" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="586" name="around/voters" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voters">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_749" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="588" name="around/voter_start" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_start">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" names="around/voter_end">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="around/shared_end" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_end">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="around/shared_start" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_start">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="around/shared_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_signed">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="around/shared_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/shared_sides">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Constant_769" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="594" name="around/shared_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/shared_width">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Constant_771" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="596" name="around/shared_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/shared_height">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="around/shared_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_area">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="around/kept_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_signed">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="around/kept_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/kept_sides">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Constant_755" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="601" name="around/kept_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept_width">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Constant_757" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="603" name="around/kept_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept_height">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="around/kept_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_area">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="around/voter_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_signed">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="around/voter_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/voter_sides">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_762" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="608" name="around/voter_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_width">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Constant_764" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="17352" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="610" name="around/voter_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_height">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="around/voter_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_area">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="around/both" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/both">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="around/union" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/union">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="around/vote_iou" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17392" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/vote_iou" />
			</output>
		</layer>
		<layer id="615" name="around/needed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/needed">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="around/overlaps" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/overlaps">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="NonZero_741" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Constant_740" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="619" name="Squeeze_742" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_739" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="621" name="around/voter_scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_scores">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Constant_744" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="623" name="around/pair_scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/pair_scores">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="around/confident" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/confident">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="around/votes" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/votes">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="around/zero_f" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="21772" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/zero_f" />
			</output>
		</layer>
		<layer id="627" name="around/weights" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/weights">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="around/others" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/others">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="around/own_vote" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="21776" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/own_vote" />
			</output>
		</layer>
		<layer id="630" name="around/own" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/own">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="around/summed" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/summed">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="around/cast" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/cast">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="around/total" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/total">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="around/fitted" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/fitted">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="around/shape_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/shape_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="around/factors" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/factors">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="around/xyxy" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="21784" size="32" />
			<output>
				<port id="0" precision="I64" names="around/xyxy">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_793" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="639" name="around/scale" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/scale">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="around/source" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/source">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="around/positive" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/positive">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Constant_795" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="643" name="around/limits" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/limits">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="around/clipped" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/clipped">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="around/far" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="21816" size="16" />
			<output>
				<port id="0" precision="I64" names="around/far">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Constant_804" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="647" name="around/ends" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/ends">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="around/near" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="17360" size="16" />
			<output>
				<port id="0" precision="I64" names="around/near">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Constant_801" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="650" name="around/starts" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/starts">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="around/sides" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/sides">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="around/shorter" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shorter">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="around/inside" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/inside">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="NonZero_821" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_820" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="656" name="Squeeze_822" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Constant_819" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="658" name="labels" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="labels">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="NonZero_816" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_815" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="661" name="Squeeze_817" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Constant_814" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="663" name="scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="scores">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="NonZero_811" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Constant_810" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="666" name="Squeeze_812" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Constant_809" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="668" name="boxes" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="boxes">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="boxes/sink_port_0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="670" name="scores/sink_port_0" type="Result" version="opset1" output_names="scores">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="671" name="labels/sink_port_0" type="Result" version="opset1" output_names="labels">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="301" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="7" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="7" to-port="2" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="3" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="4" />
		<edge from-layer="7" from-port="5" to-layer="10" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="46" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="635" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="13" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="41" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="77" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="29" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="601" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="594" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="61" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="2" />
		<edge from-layer="10" from-port="3" to-layer="33" to-port="0" />
		<edge from-layer="10" from-port="3" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="50" to-port="2" />
		<edge from-layer="11" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="29" to-port="2" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="12" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="20" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="23" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="127" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="2" />
		<edge from-layer="17" from-port="3" to-layer="21" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="2" />
		<edge from-layer="20" from-port="3" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="1" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="2" />
		<edge from-layer="28" from-port="3" to-layer="34" to-port="0" />
		<edge from-layer="28" from-port="3" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="3" to-layer="30" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="52" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="57" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="1" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="86" to-port="1" />
		<edge from-layer="39" from-port="1" to-layer="40" to-port="0" />
		<edge from-layer="40" from-port="1" to-layer="41" to-port="1" />
		<edge from-layer="40" from-port="1" to-layer="96" to-port="0" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="44" to-port="1" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="2" />
		<edge from-layer="44" from-port="3" to-layer="64" to-port="0" />
		<edge from-layer="44" from-port="3" to-layer="80" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="2" />
		<edge from-layer="46" from-port="3" to-layer="53" to-port="0" />
		<edge from-layer="46" from-port="3" to-layer="47" to-port="0" />
		<edge from-layer="47" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="47" from-port="2" to-layer="78" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="2" />
		<edge from-layer="49" from-port="3" to-layer="50" to-port="1" />
		<edge from-layer="49" from-port="3" to-layer="54" to-port="0" />
		<edge from-layer="50" from-port="3" to-layer="51" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="53" from-port="1" to-layer="55" to-port="0" />
		<edge from-layer="54" from-port="1" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="58" from-port="1" to-layer="67" to-port="0" />
		<edge from-layer="58" from-port="1" to-layer="59" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="67" to-port="1" />
		<edge from-layer="60" from-port="1" to-layer="61" to-port="1" />
		<edge from-layer="60" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="61" from-port="2" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="102" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="64" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="2" />
		<edge from-layer="64" from-port="3" to-layer="65" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="75" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="74" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="92" to-port="0" />
		<edge from-layer="67" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="1" />
		<edge from-layer="68" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="70" from-port="1" to-layer="71" to-port="0" />
		<edge from-layer="71" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="108" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="82" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="104" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="76" from-port="2" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="80" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="2" />
		<edge from-layer="80" from-port="3" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="82" to-port="0" />
		<edge from-layer="82" from-port="2" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="88" from-port="1" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="111" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="93" to-port="1" />
		<edge from-layer="93" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="94" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="96" from-port="2" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="1" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="2" />
		<edge from-layer="100" from-port="3" to-layer="106" to-port="0" />
		<edge from-layer="100" from-port="3" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="2" />
		<edge from-layer="102" from-port="3" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="104" to-port="0" />
		<edge from-layer="104" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="2" />
		<edge from-layer="106" from-port="3" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="131" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="125" to-port="1" />
		<edge from-layer="120" from-port="1" to-layer="122" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="636" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="124" to-port="0" />
		<edge from-layer="124" from-port="2" to-layer="125" to-port="0" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="3" to-layer="129" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="3" to-layer="131" to-port="2" />
		<edge from-layer="129" from-port="2" to-layer="131" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="3" />
		<edge from-layer="131" from-port="4" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="137" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="137" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="140" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="147" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="146" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="145" to-port="0" />
		<edge from-layer="140" from-port="1" to-layer="146" to-port="1" />
		<edge from-layer="141" from-port="1" to-layer="142" to-port="0" />
		<edge from-layer="142" from-port="1" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="2" />
		<edge from-layer="146" from-port="3" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="149" from-port="1" to-layer="151" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="151" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="161" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="159" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="160" to-port="0" />
		<edge from-layer="154" from-port="1" to-layer="160" to-port="1" />
		<edge from-layer="155" from-port="1" to-layer="156" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="158" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="2" />
		<edge from-layer="160" from-port="3" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="165" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="168" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="175" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="173" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="174" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="174" to-port="1" />
		<edge from-layer="169" from-port="1" to-layer="170" to-port="0" />
		<edge from-layer="170" from-port="1" to-layer="172" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="174" to-port="2" />
		<edge from-layer="174" from-port="3" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="179" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="253" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="179" to-port="1" />
		<edge from-layer="179" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="179" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="189" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="187" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="188" to-port="0" />
		<edge from-layer="182" from-port="1" to-layer="188" to-port="1" />
		<edge from-layer="183" from-port="1" to-layer="184" to-port="0" />
		<edge from-layer="184" from-port="1" to-layer="186" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="188" to-port="2" />
		<edge from-layer="188" from-port="3" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="193" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="222" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="193" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="203" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="201" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="202" to-port="0" />
		<edge from-layer="196" from-port="1" to-layer="202" to-port="1" />
		<edge from-layer="197" from-port="1" to-layer="198" to-port="0" />
		<edge from-layer="198" from-port="1" to-layer="200" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="202" to-port="2" />
		<edge from-layer="202" from-port="3" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="207" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="210" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="217" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="216" to-port="0" />
		<edge from-layer="210" from-port="1" to-layer="216" to-port="1" />
		<edge from-layer="211" from-port="1" to-layer="212" to-port="0" />
		<edge from-layer="212" from-port="1" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="216" to-port="2" />
		<edge from-layer="216" from-port="3" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="219" from-port="1" to-layer="221" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="224" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="234" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="232" to-port="0" />
		<edge from-layer="227" from-port="1" to-layer="233" to-port="1" />
		<edge from-layer="228" from-port="1" to-layer="229" to-port="0" />
		<edge from-layer="229" from-port="1" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="1" />
		<edge from-layer="232" from-port="2" to-layer="233" to-port="2" />
		<edge from-layer="233" from-port="3" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="236" from-port="1" to-layer="385" to-port="0" />
		<edge from-layer="236" from-port="1" to-layer="238" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="238" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="241" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="246" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="247" to-port="1" />
		<edge from-layer="242" from-port="1" to-layer="243" to-port="0" />
		<edge from-layer="243" from-port="1" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="2" />
		<edge from-layer="247" from-port="3" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="250" from-port="1" to-layer="252" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="255" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="265" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="263" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="264" to-port="0" />
		<edge from-layer="258" from-port="1" to-layer="264" to-port="1" />
		<edge from-layer="259" from-port="1" to-layer="260" to-port="0" />
		<edge from-layer="260" from-port="1" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="2" />
		<edge from-layer="264" from-port="3" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="269" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="279" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="277" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="278" to-port="0" />
		<edge from-layer="272" from-port="1" to-layer="278" to-port="1" />
		<edge from-layer="273" from-port="1" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="1" to-layer="276" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="2" />
		<edge from-layer="278" from-port="3" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="281" from-port="1" to-layer="497" to-port="0" />
		<edge from-layer="281" from-port="1" to-layer="283" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="283" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="286" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="292" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="291" to-port="0" />
		<edge from-layer="286" from-port="1" to-layer="292" to-port="1" />
		<edge from-layer="287" from-port="1" to-layer="288" to-port="0" />
		<edge from-layer="288" from-port="1" to-layer="290" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="292" to-port="2" />
		<edge from-layer="292" from-port="3" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="295" from-port="1" to-layer="298" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="2" />
		<edge from-layer="298" from-port="3" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="301" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="2" />
		<edge from-layer="301" from-port="3" to-layer="303" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="306" to-port="3" />
		<edge from-layer="304" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="306" to-port="2" />
		<edge from-layer="305" from-port="1" to-layer="306" to-port="1" />
		<edge from-layer="305" from-port="1" to-layer="321" to-port="1" />
		<edge from-layer="306" from-port="4" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="315" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="312" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="2" />
		<edge from-layer="312" from-port="3" to-layer="313" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="315" to-port="1" />
		<edge from-layer="314" from-port="0" to-layer="315" to-port="2" />
		<edge from-layer="315" from-port="3" to-layer="317" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="317" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="318" from-port="1" to-layer="321" to-port="0" />
		<edge from-layer="318" from-port="1" to-layer="331" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="321" to-port="2" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="3" />
		<edge from-layer="321" from-port="4" to-layer="326" to-port="1" />
		<edge from-layer="321" from-port="4" to-layer="322" to-port="1" />
		<edge from-layer="321" from-port="4" to-layer="337" to-port="1" />
		<edge from-layer="321" from-port="4" to-layer="333" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="2" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="3" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="2" />
		<edge from-layer="331" from-port="4" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="337" from-port="2" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="349" from-port="1" to-layer="352" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="2" />
		<edge from-layer="352" from-port="3" to-layer="354" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="2" />
		<edge from-layer="357" from-port="3" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="1" to-layer="364" to-port="0" />
		<edge from-layer="359" from-port="1" to-layer="374" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="361" from-port="0" to-layer="364" to-port="2" />
		<edge from-layer="362" from-port="0" to-layer="364" to-port="3" />
		<edge from-layer="363" from-port="0" to-layer="364" to-port="4" />
		<edge from-layer="364" from-port="5" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="367" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="375" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="371" from-port="0" to-layer="374" to-port="2" />
		<edge from-layer="372" from-port="0" to-layer="374" to-port="3" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="4" />
		<edge from-layer="374" from-port="5" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="381" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="417" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="385" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="395" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="388" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="394" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="393" to-port="0" />
		<edge from-layer="388" from-port="1" to-layer="394" to-port="1" />
		<edge from-layer="389" from-port="1" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="394" to-port="2" />
		<edge from-layer="394" from-port="3" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="399" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="524" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="399" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="402" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="407" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="408" to-port="0" />
		<edge from-layer="402" from-port="1" to-layer="408" to-port="1" />
		<edge from-layer="403" from-port="1" to-layer="404" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="408" to-port="2" />
		<edge from-layer="408" from-port="3" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="410" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="410" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="410" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="411" from-port="1" to-layer="414" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="2" />
		<edge from-layer="414" from-port="3" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="1" to-layer="417" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="2" />
		<edge from-layer="417" from-port="3" to-layer="419" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="422" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="422" to-port="2" />
		<edge from-layer="420" from-port="0" to-layer="422" to-port="3" />
		<edge from-layer="421" from-port="1" to-layer="422" to-port="1" />
		<edge from-layer="421" from-port="1" to-layer="437" to-port="1" />
		<edge from-layer="422" from-port="4" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="425" from-port="1" to-layer="428" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="2" />
		<edge from-layer="428" from-port="3" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="431" to-port="1" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="2" />
		<edge from-layer="431" from-port="3" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="445" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="437" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="437" to-port="2" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="3" />
		<edge from-layer="437" from-port="4" to-layer="449" to-port="1" />
		<edge from-layer="437" from-port="4" to-layer="438" to-port="1" />
		<edge from-layer="437" from-port="4" to-layer="440" to-port="1" />
		<edge from-layer="437" from-port="4" to-layer="447" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="3" />
		<edge from-layer="445" from-port="4" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="0" />
		<edge from-layer="449" from-port="2" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="1" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="461" from-port="1" to-layer="464" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="2" />
		<edge from-layer="464" from-port="3" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="2" />
		<edge from-layer="469" from-port="3" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="471" from-port="1" to-layer="486" to-port="0" />
		<edge from-layer="471" from-port="1" to-layer="476" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="473" from-port="0" to-layer="476" to-port="2" />
		<edge from-layer="474" from-port="0" to-layer="476" to-port="3" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="4" />
		<edge from-layer="476" from-port="5" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="479" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="488" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="487" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="483" from-port="0" to-layer="486" to-port="2" />
		<edge from-layer="484" from-port="0" to-layer="486" to-port="3" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="4" />
		<edge from-layer="486" from-port="5" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="1" to-layer="491" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="493" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="2" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="495" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="497" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="500" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="507" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="506" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="505" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="506" to-port="1" />
		<edge from-layer="501" from-port="1" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="1" to-layer="504" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="506" to-port="2" />
		<edge from-layer="506" from-port="3" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="508" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="511" from-port="1" to-layer="514" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="2" />
		<edge from-layer="514" from-port="3" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="517" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="2" />
		<edge from-layer="519" from-port="3" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="1" to-layer="550" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="534" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="532" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="533" to-port="1" />
		<edge from-layer="528" from-port="1" to-layer="529" to-port="0" />
		<edge from-layer="529" from-port="1" to-layer="531" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="533" to-port="2" />
		<edge from-layer="533" from-port="3" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="535" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="538" from-port="1" to-layer="541" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="2" />
		<edge from-layer="541" from-port="3" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="2" />
		<edge from-layer="546" from-port="3" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="1" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="1" to-layer="558" to-port="0" />
		<edge from-layer="553" from-port="1" to-layer="557" to-port="1" />
		<edge from-layer="553" from-port="1" to-layer="578" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="557" to-port="2" />
		<edge from-layer="555" from-port="0" to-layer="557" to-port="3" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="4" />
		<edge from-layer="557" from-port="5" to-layer="566" to-port="0" />
		<edge from-layer="557" from-port="5" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="559" from-port="1" to-layer="561" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="3" to-layer="566" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="2" />
		<edge from-layer="566" from-port="3" to-layer="572" to-port="0" />
		<edge from-layer="566" from-port="3" to-layer="568" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="2" />
		<edge from-layer="568" from-port="3" to-layer="658" to-port="0" />
		<edge from-layer="568" from-port="3" to-layer="623" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="569" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="572" to-port="1" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="2" />
		<edge from-layer="572" from-port="3" to-layer="574" to-port="1" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="2" />
		<edge from-layer="574" from-port="3" to-layer="630" to-port="0" />
		<edge from-layer="574" from-port="3" to-layer="575" to-port="0" />
		<edge from-layer="575" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="577" from-port="3" to-layer="589" to-port="0" />
		<edge from-layer="577" from-port="2" to-layer="598" to-port="1" />
		<edge from-layer="577" from-port="3" to-layer="598" to-port="0" />
		<edge from-layer="578" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="582" from-port="1" to-layer="584" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="586" to-port="1" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="2" />
		<edge from-layer="586" from-port="3" to-layer="628" to-port="1" />
		<edge from-layer="586" from-port="3" to-layer="588" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="3" to-layer="589" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="590" to-port="1" />
		<edge from-layer="588" from-port="3" to-layer="605" to-port="0" />
		<edge from-layer="588" from-port="2" to-layer="605" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="590" from-port="2" to-layer="591" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="592" from-port="1" to-layer="596" to-port="0" />
		<edge from-layer="592" from-port="1" to-layer="594" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="594" to-port="2" />
		<edge from-layer="594" from-port="3" to-layer="597" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="2" />
		<edge from-layer="596" from-port="3" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="1" to-layer="603" to-port="0" />
		<edge from-layer="599" from-port="1" to-layer="601" to-port="0" />
		<edge from-layer="600" from-port="0" to-layer="601" to-port="2" />
		<edge from-layer="601" from-port="3" to-layer="604" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="2" />
		<edge from-layer="603" from-port="3" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="605" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="606" from-port="1" to-layer="608" to-port="0" />
		<edge from-layer="606" from-port="1" to-layer="610" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="2" />
		<edge from-layer="608" from-port="3" to-layer="611" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="2" />
		<edge from-layer="610" from-port="3" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="625" to-port="0" />
		<edge from-layer="617" from-port="1" to-layer="619" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="621" to-port="1" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="2" />
		<edge from-layer="621" from-port="3" to-layer="623" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="2" />
		<edge from-layer="623" from-port="3" to-layer="627" to-port="1" />
		<edge from-layer="623" from-port="3" to-layer="624" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="626" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="626" from-port="0" to-layer="627" to-port="2" />
		<edge from-layer="627" from-port="3" to-layer="632" to-port="0" />
		<edge from-layer="627" from-port="3" to-layer="628" to-port="0" />
		<edge from-layer="628" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="632" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="643" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="637" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="2" />
		<edge from-layer="639" from-port="3" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="641" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="2" />
		<edge from-layer="643" from-port="3" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="644" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="644" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="2" />
		<edge from-layer="647" from-port="3" to-layer="651" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="649" from-port="0" to-layer="650" to-port="2" />
		<edge from-layer="650" from-port="3" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="654" from-port="1" to-layer="656" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="658" to-port="1" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="2" />
		<edge from-layer="658" from-port="3" to-layer="671" to-port="0" />
		<edge from-layer="659" from-port="1" to-layer="661" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="663" to-port="1" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="2" />
		<edge from-layer="663" from-port="3" to-layer="670" to-port="0" />
		<edge from-layer="664" from-port="1" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="668" to-port="1" />
		<edge from-layer="667" from-port="0" to-layer="668" to-port="2" />
		<edge from-layer="668" from-port="3" to-layer="669" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<framework>
			<classes value="[&quot;pedestrian&quot;, &quot;people&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;van&quot;, &quot;truck&quot;, &quot;tricycle&quot;, &quot;awning-tricycle&quot;, &quot;bus&quot;, &quot;motor&quot;]" />
			<mmdet_uav value="{&quot;version&quot;: 1, &quot;classes&quot;: [&quot;pedestrian&quot;, &quot;people&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;van&quot;, &quot;truck&quot;, &quot;tricycle&quot;, &quot;awning-tricycle&quot;, &quot;bus&quot;, &quot;motor&quot;], &quot;input_size&quot;: 64, &quot;pad_value&quot;: 114, &quot;rule&quot;: {&quot;conf&quot;: 0.0, &quot;iou&quot;: 0.45, &quot;max_det&quot;: 500, &quot;nms_pre&quot;: 30000, &quot;multi_label&quot;: true, &quot;vote_iou&quot;: 0.5}, &quot;max_graph_size&quot;: 8192, &quot;cost&quot;: {&quot;params&quot;: 5454, &quot;params_fused&quot;: 5350, &quot;gflops&quot;: 0.001071104, &quot;gflops_attention&quot;: 0.0}, &quot;int8&quot;: false, &quot;trained_on&quot;: &quot;30267cae67ecbeaf9fa49c0f19bdc482&quot;}" />
		</framework>
	</rt_info>
</net>
